"""How exact a hand a solution may ask for. Distances are in squares."""

from typing import NamedTuple


class Precision(NamedTuple):
    aim_degrees: float
    """A stroke must still work when it is turned this far either way."""
    spare_range: float
    """A strike must hit this far short of its full length."""
    spare_move: float
    """A landing must be this far short of the streak's end."""
    spare_room: float
    """And this far from anything that it may not touch, even when the move is turned."""
    landing_error: float
    """A landing may be this far off, and the rest must still be playable."""


THUMB = Precision(
    aim_degrees=1.5, spare_range=0.25, spare_move=0.05, spare_room=0.05, landing_error=0.25
)
"""What every solution is held to."""

SHARP = Precision(aim_degrees=0.5, spare_range=0, spare_move=-0.1, spare_room=0, landing_error=0)
"""A hand that takes every chance. Its moves get a little more than the rules allow, to make up for
the search landing only on a lattice."""

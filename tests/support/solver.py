"""Still maps for the solver's tests."""

from punball.engine.punball.map_file import check_map
from tests.support.maps import sketch, small


def still(*terrain, base_hits=4, turn_limit=12, **units):
    """A sheet of 16 x 24, with the bases in two corners. Units are named as for `sketch`."""
    drawn = sketch(*terrain, size=(16, 24), bases=((1, 23), (15, 1)), **units)
    return check_map(small(drawn, still=True, base_hits=base_hits, turn_limit=turn_limit))

"""Why Paperballs refuses an action or a room's options."""

from ..errors import Reason


class Reasons(Reason):
    MUST_PLACE = "illegal", "Place all your balls before you slide one."
    MUST_SLIDE = "illegal", "All your balls are down: slide one of them."
    NOT_YOUR_BALL = "illegal", "You have no ball on that point."
    NOT_A_NEIGHBOUR = "illegal", "A ball slides along one line of the grid, to the next point."
    OFF_THE_BOARD = "illegal", "That point is off the board: columns and rows are 0 to {last:d}."
    POINT_TAKEN = "illegal", "There is a ball on that point already."

    BAD_CHOICE = "bad_options", "The option `{option}` must be {allowed}."

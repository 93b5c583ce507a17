"""From a pull and a hold to a stroke's direction and length."""

from math import cos, hypot, radians, sin

from ..dice import Dice
from ..errors import Refusal
from .figures import (
    CYCLE_MS,
    FULL_PULL,
    GREEN_HALF_MS,
    PERFECT_MS,
    SHORTEST_PULL,
    WORST_RANGE_LOSS,
    WORST_WOBBLE_DEGREES,
    Timing,
)
from .shapes import TOUCH, Ray
from .state import Gesture, Grade, Point


def judge(hold_ms: float, timing: Timing) -> tuple[float, Grade]:
    """How badly a release missed the green, from 0 to 1, and on which side."""
    off = hold_ms % CYCLE_MS - PERFECT_MS
    green = GREEN_HALF_MS[timing]
    if -green <= off <= green:
        return 0.0, "perfect"
    return (abs(off) - green) / (PERFECT_MS - green), "early" if off < 0 else "late"


def release(
    gesture: Gesture, start: Point, full_range: float, timing: Timing, dice: Dice
) -> tuple[Ray, float, Grade]:
    """The stroke's line and its length, before anything stops it. Raises `Refusal`."""
    # Halved, so that the length of the largest pull a client can send is still finite.
    dx, dy = gesture.pull[0] / -2, gesture.pull[1] / -2
    half_pull = hypot(dx, dy)
    if half_pull < SHORTEST_PULL / 2 - TOUCH:
        raise Refusal("short_pull", f"Pull at least {SHORTEST_PULL} pixels.")
    dx, dy = dx / half_pull, dy / half_pull
    length = full_range * min(2 * half_pull / FULL_PULL, 1.0)
    miss, grade = judge(gesture.hold_ms, timing)
    if miss:
        length *= 1 - WORST_RANGE_LOSS * miss
        wobble = radians(WORST_WOBBLE_DEGREES * miss * dice.uniform())
        cosine, sine = cos(wobble), sin(wobble)
        dx, dy = dx * cosine - dy * sine, dx * sine + dy * cosine
    return (start[0], start[1], dx, dy), length, grade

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
from .reasons import Reasons
from .shapes import EPSILON, Ray
from .state import Gesture, Grade, Point


def grade_release(hold_ms: float, timing: Timing) -> tuple[float, Grade]:
    """How badly a release missed the wind-up's green, from 0 to 1, and whether early or late."""
    error_ms = hold_ms % CYCLE_MS - PERFECT_MS
    green = GREEN_HALF_MS[timing]
    if -green <= error_ms <= green:
        return 0.0, "perfect"
    return (abs(error_ms) - green) / (PERFECT_MS - green), "early" if error_ms < 0 else "late"


def resolve_gesture(
    gesture: Gesture, start: Point, full_range: float, timing: Timing, dice: Dice
) -> tuple[Ray, float, Grade]:
    """The stroke's ray, its length and its grade, before any collision. Raises `Refusal`."""
    # The stroke goes against the pull. The pull is halved so that `hypot` cannot overflow, even on
    # the largest floats that a client can send.
    dx, dy = gesture.pull[0] / -2, gesture.pull[1] / -2
    half_pull = hypot(dx, dy)
    if half_pull < SHORTEST_PULL / 2 - EPSILON:
        raise Refusal(Reasons.SHORT_PULL, least=SHORTEST_PULL)
    dx, dy = dx / half_pull, dy / half_pull
    length = full_range * min(2 * half_pull / FULL_PULL, 1.0)
    miss, grade = grade_release(gesture.hold_ms, timing)
    if miss:
        length *= 1 - WORST_RANGE_LOSS * miss
        wobble = radians(WORST_WOBBLE_DEGREES * miss * dice.uniform())
        cosine, sine = cos(wobble), sin(wobble)
        dx, dy = dx * cosine - dy * sine, dx * sine + dy * cosine
    return (start[0], start[1], dx, dy), length, grade

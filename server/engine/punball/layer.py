"""One kind of terrain, indexed so that a stroke looks only at the shapes near it."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import or_

from .shapes import Box, Shape
from .state import Point


class Layer:
    """For each grid line, a bit set says which shapes reach past it; four such sets make a box."""

    __slots__ = ("_above", "_below", "_left_of", "_right_of", "shapes")

    def __init__(self, shapes: Iterable[Shape], size: Point, margin: float) -> None:
        """Each shape counts as near from `margin` away."""
        self.shapes = tuple(shapes)
        boxes = [shape.box for shape in self.shapes]
        self._left_of, self._right_of = _reaching(boxes, 0, size[0], margin)
        self._above, self._below = _reaching(boxes, 1, size[1], margin)

    def near(self, squares: tuple[int, int, int, int]) -> list[Shape]:
        """The shapes near a block of the sheet's squares: left, top, right and bottom."""
        left, top, right, bottom = squares
        bits = self._right_of[left] & self._below[top] & self._left_of[right] & self._above[bottom]
        found = []
        while bits:
            index = bits.bit_length() - 1
            found.append(self.shapes[index])
            bits ^= 1 << index
        return found


def squares_under(start: Point, end: Point) -> tuple[int, int, int, int]:
    """The block of squares that holds a line between two points of the sheet."""
    left, right = int(start[0]), int(end[0])
    top, bottom = int(start[1]), int(end[1])
    if left > right:
        left, right = right, left
    if top > bottom:
        top, bottom = bottom, top
    return left, top, right, bottom


def _reaching(
    boxes: Sequence[Box], axis: int, extent: float, margin: float
) -> tuple[list[int], list[int]]:
    """For each square along an axis, the boxes that start by it, and those that end from it on."""
    last = int(extent)
    starts, ends = [0] * (last + 1), [0] * (last + 1)
    for index, box in enumerate(boxes):
        starts[min(max(int(box[axis] - margin), 0), last)] |= 1 << index
        ends[min(max(int(box[axis + 2] + margin), 0), last)] |= 1 << index
    return list(accumulate(starts, or_)), list(accumulate(reversed(ends), or_))[::-1]

"""An index of shapes by their bounding boxes, so that a stroke is tested only against near ones."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import or_

from .shapes import Box, Shape
from .state import Point

Squares = tuple[int, int, int, int]
"""A block of the sheet's squares: its left, top, right and bottom ones, all included."""


class SpatialIndex:
    """Finds the shapes whose boxes overlap a block of the sheet's squares.

    A set of shapes is an integer with one bit for each. Every column has two sets: the shapes that
    start in or before it, and those that end in or after it. So does every row. The shapes that
    overlap a block are then the intersection of four sets.
    """

    __slots__ = (
        "_ends_from_column",
        "_ends_from_row",
        "_starts_by_column",
        "_starts_by_row",
        "shapes",
    )

    def __init__(self, shapes: Iterable[Shape], size: Point, margin: float) -> None:
        """`margin` widens each shape's box on all sides."""
        self.shapes = tuple(shapes)
        boxes = [shape.box for shape in self.shapes]
        self._starts_by_column, self._ends_from_column = _axis_masks(boxes, 0, size[0], margin)
        self._starts_by_row, self._ends_from_row = _axis_masks(boxes, 1, size[1], margin)

    def near(self, squares: Squares) -> list[Shape]:
        left, top, right, bottom = squares
        bits = self._ends_from_column[left] & self._starts_by_column[right]
        bits &= self._ends_from_row[top] & self._starts_by_row[bottom]
        found = []
        while bits:
            index = bits.bit_length() - 1
            found.append(self.shapes[index])
            bits ^= 1 << index
        return found


def bounding_squares(start: Point, end: Point) -> Squares:
    """The smallest block of squares that holds both of these points of the sheet."""
    left, right = int(start[0]), int(end[0])
    top, bottom = int(start[1]), int(end[1])
    if left > right:
        left, right = right, left
    if top > bottom:
        top, bottom = bottom, top
    return left, top, right, bottom


def _axis_masks(
    boxes: Sequence[Box], axis: int, extent: float, margin: float
) -> tuple[list[int], list[int]]:
    """For each square on an axis: the boxes that start in or before it, and end in or after it."""
    last = int(extent)
    starts, ends = [0] * (last + 1), [0] * (last + 1)
    for index, box in enumerate(boxes):
        starts[min(max(int(box[axis] - margin), 0), last)] |= 1 << index
        ends[min(max(int(box[axis + 2] + margin), 0), last)] |= 1 << index
    return list(accumulate(starts, or_)), list(accumulate(reversed(ends), or_))[::-1]

"""Numpy helpers that replace a nested loop."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

IntArray = NDArray[np.intp]

_BATCH_ITEMS = 16_384


def batches(counts: IntArray) -> list[slice]:
    """Cut a list of ranges into runs that `concat_ranges` can lay out in little memory."""
    cuts = np.flatnonzero(np.diff(counts.cumsum() // _BATCH_ITEMS)) + 1
    return [slice(*ends) for ends in pairwise([0, *cuts, len(counts)])]


def concat_ranges(firsts: IntArray, counts: IntArray) -> tuple[IntArray, IntArray]:
    """Many ranges of integers laid end to end: which range each item is from, and the item.

    Firsts [5, 0] and counts [2, 3] give [0, 0, 1, 1, 1] and [5, 6, 0, 1, 2].
    """
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) + (firsts + counts - counts.cumsum())[owners]

"""Random choices that are the same in every version of Python."""

from cmath import rect
from collections.abc import Iterable, Sequence
from math import tau
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Python promises to keep the sequence of `Random.random` alone, so all here is built on it."""

    def __init__(self, *seed: str | int) -> None:
        self._random = Random(" ".join(map(str, seed))).random

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self._random()

    def spread(self, most: float) -> float:
        return self.between(-most, most)

    def integer(self, least: int, most: int) -> int:
        """Both ends are included."""
        return least + int((most - least + 1) * self._random())

    def happens(self, probability: float) -> bool:
        return self._random() < probability

    def sign(self) -> int:
        return self.pick((-1, 1))

    def direction(self) -> complex:
        return rect(1, self.between(0, tau))

    def turn(self, most_radians: float) -> complex:
        """A factor that rotates a point a little, either way."""
        return rect(1, self.spread(most_radians))

    def offset(self, most: float) -> complex:
        return complex(self.spread(most), self.spread(most))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.integer(0, len(options) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

"""One kind of play in the storm. Scenes run side by side, on the same servers."""

from abc import ABC, abstractmethod
from contextlib import suppress
from random import Random

from tests.support.client import eventually

GAMES = ("punball", "paperballs")


def in_both_games(*things):
    return tuple((thing, game) for thing in things for game in GAMES)


class Scene(ABC):
    MUST_HAPPEN = ()
    """The keys of `happened` without which the scene has tested too little."""

    def __init__(self, site, rng):
        self.site, self.rng = site, rng
        self.playing, self.must_happen = True, self.MUST_HAPPEN

    @abstractmethod
    async def set_up(self):
        """Runs before any fault."""

    @abstractmethod
    async def play(self):
        """Returns once `playing` is cleared and every request has its final answer."""

    @abstractmethod
    def happened(self):
        """A `Counter` of (thing, game), so far."""

    @abstractmethod
    async def judge(self, verdict):
        """Runs after the last fault, once `play` has returned or has been waited for in vain."""

    def missing(self):
        happened = self.happened()
        return [thing for thing in self.must_happen if not happened[thing]]

    def new_rng(self):
        return Random(self.rng.random())

    async def settle(self, condition):
        """Wait for it, but not for ever: the checker says what is wrong if it never holds."""
        with suppress(TimeoutError):
            return await eventually(condition, self.site.patience)

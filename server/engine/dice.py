"""The engine's only source of randomness."""

from hashlib import blake2b

from msgspec import Struct


class Dice(Struct, frozen=True, gc=False):
    """Random values that depend only on a room's secret seed and its `seq`, so a log replays."""

    seed: bytes
    seq: int

    def uniform(self) -> float:
        """A number from -1 to 1. Asking again at the same `seq` gives the same number."""
        return int.from_bytes(self._digest(b"uniform", 8)) / 2**63 - 1

    def identifier(self) -> str:
        """An id that is unique to this seed and `seq`, and reveals nothing about the room."""
        return self._digest(b"identifier", 10).hex()

    def _digest(self, purpose: bytes, size: int) -> bytes:
        return blake2b(b"%d" % self.seq, key=self.seed, person=purpose, digest_size=size).digest()

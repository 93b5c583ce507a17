"""The only chance in a game."""

from hashlib import blake2b

from msgspec import Struct


class Dice(Struct, frozen=True, gc=False):
    """Draws that depend on nothing but a room's secret seed and its `seq`."""

    seed: bytes
    seq: int

    def uniform(self) -> float:
        """This position's draw from -1 to 1."""
        return int.from_bytes(self._digest(b"uniform", 8)) / 2**63 - 1

    def identifier(self) -> str:
        """A name that is unique to this position and gives away nothing about the room."""
        return self._digest(b"identifier", 10).hex()

    def _digest(self, purpose: bytes, size: int) -> bytes:
        return blake2b(b"%d" % self.seq, key=self.seed, person=purpose, digest_size=size).digest()

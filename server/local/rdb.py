"""The first bytes of an RDB file, the snapshot of a Redis. They say which servers can read it."""

import re
from typing import NamedTuple

HEADER_BYTES = 64
_HEADER = re.compile(
    rb"(?P<format>REDIS\d{4}|VALKEY\d{3})"
    rb"(?:\xfa.(?P<product>redis|valkey)-ver.(?P<major>\d+)\.(?P<minor>\d+))?",
    re.DOTALL,
)


class RdbHeader(NamedTuple):
    format: str
    """Such as `REDIS0012` or `VALKEY080`."""
    product: str | None
    """`Redis` or `Valkey`: what wrote the file, where it says."""
    version: tuple[int, int]

    @classmethod
    def parse(cls, start: bytes) -> "RdbHeader | None":
        """None if this is not how an RDB file starts."""
        if not (found := _HEADER.match(start)):
            return None
        product = found["product"].decode().title() if found["product"] else None
        version = int(found["major"] or 0), int(found["minor"] or 0)
        return cls(found["format"].decode(), product, version)

    @property
    def needs_valkey(self) -> bool:
        """From version 9, Valkey writes a format of its own."""
        return self.format.startswith("VALKEY")

    @property
    def writer(self) -> str:
        return "{} {}.{}".format(self.product, *self.version) if self.product else "a later Redis"

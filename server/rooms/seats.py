"""Secrets: room ids, tokens and invites. Only a secret's hash is ever stored."""

import re
import secrets
from hashlib import sha256

from ..engine.state import Mode, Side

# No look-alike letters, and nothing that a chat app would leave off the end of a link.
_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"
_ROOM_ID = re.compile(r"[a-z0-9]{20}")


def new_room_id() -> str:
    """100 random bits."""
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in secrets.token_bytes(20))


def is_room_id(text: str) -> bool:
    return _ROOM_ID.fullmatch(text) is not None


def new_secret() -> str:
    return secrets.token_hex(16)


def hashed(secret: str) -> bytes:
    return sha256(secret.encode()).digest()[:16]


def sides_of(seat: Side, mode: Mode) -> tuple[Side, ...]:
    return (0, 1) if mode == "local" else (seat,)

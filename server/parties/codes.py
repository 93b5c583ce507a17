"""A party's code, which people read off a screen and type."""

import re
import secrets

from ..engine.errors import Failure
from ..protocol import limits
from ..protocol.parties import PARTY_CODE_ALPHABET, PARTY_CODE_LENGTH
from ..protocol.reasons import Reasons

_CODE = re.compile(f"[{PARTY_CODE_ALPHABET}]{{{PARTY_CODE_LENGTH}}}")


class NoSuchParty(Failure):
    def __init__(self) -> None:
        super().__init__(Reasons.NO_SUCH_PARTY, hours=limits.PARTY_HOURS)


def new_code() -> str:
    return "".join(secrets.choice(PARTY_CODE_ALPHABET) for _ in range(PARTY_CODE_LENGTH))


def read_code(typed: str) -> str:
    """The code as it is stored. Raises `NoSuchParty` for what cannot be one."""
    if not _CODE.fullmatch(typed.upper()):
        raise NoSuchParty
    return typed.upper()

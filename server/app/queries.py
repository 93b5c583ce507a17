"""The kinds of query parameter. Each reads its value, and gives its JSON Schema.

An empty value is the same as none.
"""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from ..engine.errors import Failure, Reason, Refusal
from ..protocol.reasons import Reasons

_MOST_DIGITS = 15


@dataclass(frozen=True)
class WholeNumber:
    description: str
    least: int
    default: int

    def read(self, name: str, text: str) -> int:
        """Raises `Refusal`."""
        if not text:
            return self.default
        if not re.fullmatch(f"[0-9]{{1,{_MOST_DIGITS}}}", text) or int(text) < self.least:
            raise Refusal(Reasons.BAD_QUERY, name=name, least=self.least)
        return int(text)

    def schema(self) -> dict[str, Any]:
        most = 10**_MOST_DIGITS - 1
        return {"type": "integer", "minimum": self.least, "maximum": most, "default": self.default}


@dataclass(frozen=True)
class OneOf:
    description: str
    values: Callable[[], Collection[str]]
    otherwise: Reason
    default: str | None = None

    def read(self, name: str, text: str) -> str | None:
        """Raises `Failure`."""
        if text and text not in self.values():
            raise Failure(self.otherwise, allowed=", ".join(self.values()))
        return text or self.default

    def schema(self) -> dict[str, Any]:
        default = {"default": self.default} if self.default else {}
        return {"type": "string", "enum": list(self.values()), **default}


QueryParameter = WholeNumber | OneOf

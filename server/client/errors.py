"""The one error that the client adds to Python's own."""

from typing import Any, Self

from ..engine.errors import Failure


class Refused(Exception):
    """The server, or the rules, said no. docs/protocol.md lists the codes and the reasons."""

    def __init__(
        self, code: str, message: str, reason: str = "", params: dict[str, Any] | None = None
    ) -> None:
        super().__init__(code, message, reason, params)
        self.code = code
        """What to act on, such as `illegal`."""
        self.message = message
        """In English. Its wording may change."""
        self.reason = reason
        """A stable name within `code`, such as `boat_full`. Empty if the server gave none."""
        self.params = params or {}
        """The reason's figures."""

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"

    @classmethod
    def _from_answer(cls, answer: dict[str, Any]) -> Self:
        return cls(
            answer["code"], answer["message"], answer.get("reason", ""), answer.get("params")
        )

    @classmethod
    def _from_failure(cls, failure: Failure) -> Self:
        return cls(failure.code, failure.message, failure.reason, failure.params)

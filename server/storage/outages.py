"""Logs and counts each outage of Redis: once when it begins, and once when it ends."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from time import monotonic
from typing import Literal, NamedTuple

from redis.exceptions import OutOfMemoryError, RedisError, ResponseError

from .. import metrics
from .health import Unfit

log = logging.getLogger(__name__)

Kind = Literal["unfit", "away", "full", "nearly_full"]

_WORDS: dict[Kind, tuple[str, str]] = {
    "unfit": ("must not be used", "is fit for use again"),
    "away": ("is unavailable", "is available again"),
    "full": ("is full", "is no longer full"),
    "nearly_full": ("is nearly full", "is no longer nearly full"),
}
"""What the log says as each kind begins and ends."""
_AWAY_CODES = {"BUSY", "CLUSTERDOWN", "MASTERDOWN", "MISCONF", "NOREPLICAS", "READONLY"}
_REPEAT_SECONDS = 10
"""The least time between two lines about an outage's causes, or about errors that are none."""


class Finding(NamedTuple):
    place: str
    """The server's host and port, or its socket's path."""
    error: RedisError

    @property
    def cause(self) -> str:
        return " ".join(str(self.error).split())


def kind_of(error: RedisError) -> Kind | None:
    """`None` for an error that is about one command or one key, and not about the server."""
    if isinstance(error, Unfit):
        return "unfit"
    if isinstance(error, OutOfMemoryError):
        return "full"
    if isinstance(error, ResponseError) and error.status_code not in _AWAY_CODES:
        return None
    return "away"


@dataclass
class _Outage:
    began_at: float
    seen_at: float
    logged_at: float
    causes: set[str]
    """Those that have been logged."""


class Outages:
    """In a cluster, one outage lasts for as long as any primary has it."""

    def __init__(self) -> None:
        self.current: dict[Kind, _Outage] = {}
        self._error_logged_at = -float("inf")
        for kind in _WORDS:  # A series that exists from the start shows its first rise.
            metrics.REDIS_OUTAGES.labels(kind)
            metrics.REDIS_IN_OUTAGE.labels(kind)

    def note(self, kind: Kind, found: Finding) -> None:
        """Begin an outage of this kind, unless one is under way."""
        now = monotonic()
        if kind not in self.current:
            self.current[kind] = _Outage(now, now, now, {found.cause})
            metrics.REDIS_OUTAGES.labels(kind).inc()
            metrics.REDIS_IN_OUTAGE.labels(kind).set(1)
            words, fields = _WORDS[kind][0], {"outage": kind}
            log.warning("Redis at %s %s: %s", found.place, words, found.cause, extra=fields)
        outage = self.current[kind]
        outage.seen_at = now
        # A lost connection may give way to a cause that needs the host, such as a wrong password.
        is_due = kind == "unfit" or now - outage.logged_at > _REPEAT_SECONDS
        if is_due and found.cause not in outage.causes:
            outage.logged_at = now
            outage.causes.add(found.cause)
            log.warning("The outage goes on, at %s: %s", found.place, found.cause)

    def note_error(self, found: Finding) -> None:
        """For an error that is no outage."""
        metrics.REDIS_ERRORS.inc()
        if monotonic() - self._error_logged_at > _REPEAT_SECONDS:
            self._error_logged_at = monotonic()
            log.warning("Redis at %s failed a command: %s", found.place, found.cause)

    def note_check(self, found: Mapping[Kind, Finding], checked_at: float) -> None:
        """Begin those that a check found. End the others, unless one was met since it began."""
        for kind, finding in found.items():
            if not (kind == "nearly_full" and "full" in self.current):
                self.note(kind, finding)
        if "away" in found or "unfit" in found:
            return  # Such a check cannot see the other kinds.
        for kind, outage in list(self.current.items()):
            goes_on = kind in found or (kind == "nearly_full" and "full" in found)
            if outage.seen_at < checked_at and not goes_on:
                del self.current[kind]
                metrics.REDIS_IN_OUTAGE.labels(kind).set(0)
                seconds = round(monotonic() - outage.began_at, 1)
                fields = {"outage": kind, "seconds": seconds}
                log.info("Redis %s, after %g s", _WORDS[kind][1], seconds, extra=fields)

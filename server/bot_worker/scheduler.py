"""Decides which waiting job a worker takes next. It does no I/O.

Time is shared fairly at two levels: between accounts, which stand for network addresses, and
within an account between kinds of turn. So a cheap turn passes a backlog of costly ones even where
everyone has one address. Every worker sees every job and chooses in this way, which makes the
whole site fair without any agreement between them.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

SPARE_PLACES = 4
"""Places beyond one for each core. They are for those who would otherwise wait for another's turn
to end, which may take many seconds."""


class Job(NamedTuple):
    room_id: str
    queue: str
    account: bytes
    kind: str
    """Turns of one kind cost about the same."""


@dataclass(slots=True)
class _Share:
    """It is forgotten once it has no job, waiting or running."""

    seconds: float
    """How long its finished turns held their places."""
    running: int = 0


@dataclass(slots=True)
class _Kind(_Share):
    waiting: deque[Job] = field(default_factory=deque)


@dataclass(slots=True)
class _Account(_Share):
    kinds: dict[str, _Kind] = field(default_factory=dict)


class Scheduler:
    def __init__(self, cores: int) -> None:
        self._cores = cores
        self._running = 0
        self._accounts: dict[bytes, _Account] = {}
        self._rooms: set[str] = set()

    def __contains__(self, room_id: str) -> bool:
        """Whether the room has a job here, waiting or running."""
        return room_id in self._rooms

    def add(self, job: Job) -> None:
        """Does nothing if its room has a job here already."""
        if job.room_id in self._rooms:
            return
        self._rooms.add(job.room_id)
        if job.account not in self._accounts:
            self._accounts[job.account] = _Account(_least_seconds(self._accounts.values()))
        kinds = self._accounts[job.account].kinds
        if job.kind not in kinds:
            kinds[job.kind] = _Kind(_least_seconds(kinds.values()))
        kinds[job.kind].waiting.append(job)

    def take(self) -> Job | None:
        """The job to start now, if any may. The caller must `finish` it."""
        if self._running == self._cores + SPARE_PLACES:
            return None
        ready = [
            (account, kind)
            for account in self._accounts.values()
            for kind in account.kinds.values()
            if kind.waiting and self._has_place_for(account, kind)
        ]
        if not ready:
            return None
        account, kind = min(ready, key=lambda pair: [(s.running, s.seconds) for s in pair])
        self._running += 1
        account.running += 1
        kind.running += 1
        return kind.waiting.popleft()

    def is_one_of_many(self, job: Job) -> bool:
        """Whether a running job's account has enough of its kind to keep every core busy."""
        kind = self._accounts[job.account].kinds[job.kind]
        return kind.running + len(kind.waiting) >= self._cores

    def finish(self, job: Job, seconds: float) -> None:
        account = self._accounts[job.account]
        kind = account.kinds[job.kind]
        self._rooms.remove(job.room_id)
        self._running -= 1
        for share in (account, kind):
            share.running -= 1
            share.seconds += seconds
        if not (kind.running or kind.waiting):
            del account.kinds[job.kind]
        if not account.kinds:
            del self._accounts[job.account]

    def _has_place_for(self, account: _Account, kind: _Kind) -> bool:
        """A spare place goes to an account with nothing running, and the first to such a kind."""
        if self._running < self._cores or not account.running:
            return True
        return self._running == self._cores and not kind.running


def _least_seconds(shares: Iterable[_Share]) -> float:
    """Where a new share starts. From 0, it would have first call until it had caught up."""
    return min((share.seconds for share in shares), default=0)

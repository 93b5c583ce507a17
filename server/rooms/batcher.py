"""Group commit: the commits of one event loop iteration share a script, and a write to disk."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from time import monotonic

from redis.exceptions import ClusterCrossSlotError, RedisError

from .. import metrics
from ..protocol import limits
from ..storage import keys
from ..storage.redis_client import RedisClient
from ..storage.script import Script
from ..tasks import BackgroundTasks
from .referee import RECEIPT_BYTES

_MOST_COMMITS = 100
"""In one script, during which Redis serves nobody else."""
_OUTBOX_RETRY_MS = 2000

_COMMIT_BATCH = Script(
    __package__,
    "commit_batch",
    LIFE_MS=limits.ROOM_LIFE_MS,
    UNPLAYED_MS=limits.UNPLAYED_ROOM_MS,
    LOG_BYTES=limits.LOG_BYTES,
    OUTBOX_RETRY_MS=_OUTBOX_RETRY_MS,
    RECEIPTS_SIZE=limits.RECEIPTS * RECEIPT_BYTES,
)

Arguments = tuple[bytes | str | int, ...]
_Commit = tuple[Sequence[bytes], Arguments, asyncio.Future[int]]
"""The keys and the arguments of commit.lua, and where its result goes."""


class Batcher:
    _loop: asyncio.AbstractEventLoop
    """Looked up once for a batch, since Python 3.11 makes a system call for that."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._commits: list[_Commit] = []
        self._one_slot_a_script = False
        """Redis has refused keys of different slots, as a cluster or a proxy for one does."""
        self._tasks = BackgroundTasks()

    def commit(self, names: Sequence[bytes], arguments: Arguments) -> asyncio.Future[int]:
        """The first of `names` is the room's. The future may raise `Unavailable`."""
        if not self._commits:
            self._loop = asyncio.get_running_loop()
            self._loop.call_soon(self._flush)
        result: asyncio.Future[int] = self._loop.create_future()
        self._commits.append((names, arguments, result))
        return result

    def _flush(self) -> None:
        commits, self._commits = self._commits, []
        self._start_sending(commits)

    def _start_sending(self, commits: list[_Commit]) -> None:
        for group in _by_slot(commits) if self._one_slot_a_script else [commits]:
            for first in range(0, len(group), _MOST_COMMITS):
                self._tasks.start(self._send(group[first : first + _MOST_COMMITS]))

    async def _send(self, commits: list[_Commit]) -> None:
        all_names: list[bytes] = []
        all_arguments: list[bytes | str | int] = []
        counts: list[int] = []
        for names, arguments, _ in commits:
            all_names += names
            all_arguments += arguments
            counts += len(names), len(arguments)
        sent_at = monotonic()
        reply = await self._redis.try_run(_COMMIT_BATCH, all_names, bytes(counts), *all_arguments)
        if isinstance(reply, ClusterCrossSlotError) and len(_by_slot(commits)) > 1:
            self._one_slot_a_script = True
            return self._start_sending(commits)
        metrics.COMMIT_SECONDS.observe(monotonic() - sent_at)
        answers = [reply] * len(commits) if isinstance(reply, RedisError) else reply
        for (names, _, result), answer in zip(commits, answers, strict=True):
            if result.cancelled():
                continue
            if type(answer) is int:
                result.set_result(answer)
            else:
                result.set_exception(self._redis.failure(names[0], answer))


def _by_slot(commits: list[_Commit]) -> list[list[_Commit]]:
    groups: dict[bytes, list[_Commit]] = defaultdict(list)
    for commit in commits:
        groups[keys.hash_tag(commit[0][0])].append(commit)
    return list(groups.values())

"""Maps' pictures. Each is drawn in a child process, one at a time, and the latest are kept."""

import logging
from collections import Counter

from ..callers import current_caller
from ..children import ChildFailed, run_module
from ..engine.errors import Failure
from ..fair_queue import FairQueue
from ..protocol import limits
from ..protocol.reasons import Reasons

log = logging.getLogger(__name__)

_MOST_KEPT = 32


class Pictures:
    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}
        self._one_process = FairQueue(workers=1)
        self._waiting: Counter[str] = Counter()
        """By address."""

    def kept(self, map_id: str) -> bytes | None:
        return self._kept.get(map_id)

    async def draw(self, map_id: str, file: bytes) -> bytes:
        """A PNG. Raises `Failure`."""
        address = current_caller.get().address
        if (
            self._waiting[address] >= limits.PICTURES_WAITING
            or self._waiting.total() >= limits.PICTURES_WAITING_IN_ALL
        ):
            raise Failure(Reasons.PICTURE_NOT_DRAWN)
        self._waiting[address] += 1
        try:
            async with self._one_process.turn(address):
                png = self.kept(map_id) or await run_module(f"{__package__}.drawing", file)
                self._kept[map_id] = png
        except ChildFailed as error:
            log.error("The picture of %s was not drawn: %s", map_id, error)
            raise Failure(Reasons.PICTURE_NOT_DRAWN) from error
        finally:
            self._waiting -= Counter([address])
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return png

"""What a process tells Prometheus. docs/operations.md says what to watch for."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import REGISTRY, Counter, Gauge
from prometheus_client.core import HistogramMetricFamily

_SECONDS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5)


class Timings:
    """A histogram for one thread, without the library's locks, which every commit would pay for."""

    def __init__(self, name: str, help: str) -> None:
        self._name, self._help = name, help
        self._counts, self._sum = [0] * (len(_SECONDS) + 1), 0.0
        REGISTRY.register(self)

    def observe(self, seconds: float) -> None:
        self._counts[bisect_left(_SECONDS, seconds)] += 1
        self._sum += seconds

    def collect(self) -> Iterator[HistogramMetricFamily]:
        buckets = zip([*map(str, _SECONDS), "+Inf"], accumulate(self._counts), strict=True)
        yield HistogramMetricFamily(self._name, self._help, list(buckets), self._sum)


SOCKETS = Gauge("punball_sockets", "Open WebSockets on this node")
ROOMS = Gauge("punball_rooms", "Rooms with a client on this node")
COMMIT_SECONDS = Timings("punball_commit_seconds", "Time from sending a commit to its answer")
REFUSALS = Counter("punball_refusals", "Messages refused", ["code"])
LOOP_LAG_SECONDS = Timings("punball_event_loop_lag_seconds", "How late the loop ran a timer")
BOT_QUEUE_AGE_SECONDS = Gauge(
    "punball_bot_queue_age_seconds", "How long the oldest unclaimed bot turn has waited"
)

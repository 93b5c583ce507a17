"""The Prometheus metrics. docs/operations.md says what to watch for."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5)

SOCKETS = Gauge("punball_sockets", "Open WebSockets on this node")
ROOMS = Gauge("punball_rooms", "Rooms with a client on this node")
COMMIT_SECONDS = Histogram(
    "punball_commit_seconds", "Time until a batch of commits is answered", buckets=_SECONDS
)
REFUSALS = Counter("punball_refusals", "Messages refused", ["code"])
LOOP_LAG_SECONDS = Histogram(
    "punball_event_loop_lag_seconds", "How late the loop ran a timer", buckets=_SECONDS
)
BOT_QUEUE_AGE_SECONDS = Gauge(
    "punball_bot_queue_age_seconds", "How long the oldest unclaimed bot turn has waited"
)
NOTICES = Counter("punball_notices", "Turn notices, by what became of them", ["outcome"])
RUNS_LEFT_OFF = Counter("punball_runs_left_off", "Rows that a full leaderboard did not take")
REDIS_OUTAGES = Counter("punball_redis_outages", "Outages of Redis that have begun", ["kind"])
REDIS_IN_OUTAGE = Gauge("punball_redis_in_outage", "1 while an outage of Redis lasts", ["kind"])
REDIS_ERRORS = Counter("punball_redis_errors", "Commands that Redis failed, outages apart")
STUCK_OUTBOX_ENTRIES = Gauge(
    "punball_stuck_outbox_entries", "Entries that this process cannot deliver, as of a newer format"
)

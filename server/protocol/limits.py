"""The sizes and rates that a client can run into. docs/limits.md says what happens at each.

The timeouts are in `settings.py`.
"""

from typing import NamedTuple

from .messages import AIMS_PER_SECOND


class Rate(NamedTuple):
    per_second: float
    burst: float


ROOM_LIFE_DAYS = 7
ROOM_LIFE_MS = ROOM_LIFE_DAYS * 24 * 3600 * 1000
UNPLAYED_ROOM_HOURS = 6
UNPLAYED_ROOM_MS = UNPLAYED_ROOM_HOURS * 3600 * 1000
"""The life of a room that has no invite, and in which no person has played."""
NEARLY_FULL = 0.9
"""Past this share of Redis's `maxmemory`, only the games under way may store more."""
LEADERBOARD_ROWS = 250_000
"""The last fifth of them is kept for runs that enter the best `LEADERBOARD_TOP`."""
LEADERBOARD_TOP = 1000
SHARED_MAP_DAYS = 90
DAILY_SHEET_DAYS = 32
DAILY_WINS = 50_000
"""How many wins are counted on one daily sheet."""
PICTURES_WAITING = 8
"""For one address."""
PICTURES_WAITING_IN_ALL = 64
RECEIPTS = 64
"""How many of a seat's latest actions are remembered, so that a resend is answered `done`."""
LOG_LENGTH = 2000
LOG_BYTES = 1024 * 1024
"""A log that outgrows this begins again, from the current position."""
SPECTATORS = 10_000
AIM_FRAMES_PER_SECOND = 10_000
"""The `aiming` frames that one node writes to all the sockets of one room."""

ASK_SECONDS = 2
"""How long a request for a match waits for one."""
TICKET_MS = 10_000
"""A ticket lapses this long after the request that last asked with it."""
SPENT_TOKEN_MS = 10 * 60_000
"""How long the queue remembers a token that was paired, or that left."""
QUEUE_TOKENS = 100_000
LIVE_GAMES = 1000
LIVE_GAME_MS = 2 * 3600 * 1000
"""A game is listed as live for no longer than this, in case its end is never heard of."""
PARTY_HOURS = 24
PARTY_JOINS = 200
"""Entrants, with those who were removed."""
PARTY_MATCHES = 5000
"""Time is up once a party has begun this many."""

HEAD_BYTES = 80 * 1024
"""A request's line and headers. A browser may send 64 KiB of cookies, of every site on its host."""
HEADER_OVERHEAD_BYTES = 128
"""Each header counts as this much more than its length, which is about what it takes in memory."""
BODY_BYTES = 512 * 1024
FRAME_BYTES = 16 * 1024
FRAGMENTS = 1024
"""The frames that one message may be split into."""
NESTING = 128
UNSENT_BYTES = 256 * 1024
UNANSWERED_BYTES = 16 * 1024
"""A socket is not read while this much of what it sent waits in its room's mailbox."""
MAILBOX_COMMANDS = 20_000
"""Nobody is let into a room while this many commands wait there."""
PAGE_ROWS = 100
PUSH_ENDPOINT_LENGTH = 2048

MESSAGES = Rate(per_second=30, burst=100)
AIMS = Rate(per_second=AIMS_PER_SECOND, burst=AIMS_PER_SECOND / 2)
REACTIONS = Rate(per_second=0.5, burst=6)
INCOMING_BYTES = Rate(per_second=64 * 1024, burst=32 * 1024)
EXCESS_FRAMES = Rate(per_second=50, burst=3000)
"""Messages beyond their rate, and WebSocket pings and pongs. A socket that sends more is closed."""

CONNECTIONS = 100_000
CONNECTIONS_PER_ADDRESS = 1024
"""With its sockets. A browser opens up to six, and a socket."""
HELD_BYTES = 128 * 1024 * 1024
"""Of requests under way and of answers that have not been read."""
HELD_BYTES_PER_ADDRESS = 40 * 1024 * 1024
HTTP_WORK_PER_ADDRESS = Rate(per_second=300, burst=5000)
"""In requests of any kind."""
BYTES_PER_REQUEST = 32 * 1024
"""This many bytes, in or out, are as much work as one more request."""
SOCKET_WORK_PER_ADDRESS = Rate(per_second=5000, burst=10_000)
"""In small messages, over all its sockets. A hundred people who all aim at once use 4,500."""

ROOMS_PER_ADDRESS = Rate(per_second=0.5, burst=300)
DAILY_ROOMS_PER_ADDRESS = Rate(per_second=10_000 / (24 * 3600), burst=10_000)
"""It counts a party's rooms too. In a room's life it allows fewer than the default --max-rooms."""
REQUESTS_PER_ADDRESS = Rate(per_second=100, burst=2000)
READ_BYTES = 8 * 1024
"""A request may read this much of a record. Each further part of this size counts as another."""
STORED_BYTES_PER_ADDRESS = Rate(per_second=32 * 1024, burst=4 * 1024 * 1024)
THREAD_SECONDS_PER_ADDRESS = Rate(per_second=0.1, burst=10)
"""The CPU time for checking large maps, and for judging actions on them."""
PARTY_TICKETS_PER_ADDRESS = Rate(per_second=4, burst=4000)
"""Two make a room. A hundred people may each finish a match every 25 s, and faster for a while."""
WRONG_CODES_PER_MINUTE = 60
SOCKETS_PER_ADDRESS = 400

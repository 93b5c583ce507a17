"""The rights that nodes and workers need in Redis, and how to ask which of them are missing.

A script that meets a forbidden command stops there, and keeps what it has written. So the rights
are checked before any script runs.
"""

from collections.abc import Collection
from datetime import date

from . import keys
from .connection import Command
from .script import Script

_FORBIDDEN = Script(__package__, "forbidden")

_COMMANDS_WITH_A_KEY = {
    "EXISTS GET HGETALL LLEN LPOP PEXPIRETIME PTTL SCARD STRLEN UNLINK ZCARD": 0,
    "DECRBY HDEL HGET HMGET HSTRLEN INCRBY LINDEX PEXPIRE PEXPIREAT RPUSH SADD SET": 1,
    "ZRANK ZREM ZSCAN ZSCORE": 1,
    "HINCRBY HSET HSETNX LRANGE LTRIM": 2,
    "ZADD ZCOUNT ZRANGE ZREMRANGEBYRANK ZREMRANGEBYSCORE ZREVRANGEBYSCORE": 2,
}
"""With the fewest arguments that may follow the key. A test compares them with the source."""
_ROOM = keys.room_hash("room")
_KEYS = (
    *keys.RoomKeys.of("room", "queue"),
    *keys.SINGLE_KEYS,
    keys.daily(date.min, "sheet"),
    keys.outbox(0, "leaderboard"),
    keys.pool("queue", "all")[0],
    keys.party_terms("CODE"),
)
_CHANNELS = (_ROOM, keys.due(0, "queue"), keys.PAIRED)

_KEY_RIGHT, _CHANNEL_RIGHTS = "~pb:*", "&pb:* +spublish +ssubscribe"
_TRIALS = {
    # EVAL is known to be allowed, and needs the right to both read and write its keys.
    **{f"EVAL script 1 {key.decode()}": _KEY_RIGHT for key in _KEYS},
    **{f"SPUBLISH {channel.decode()} message": _CHANNEL_RIGHTS for channel in _CHANNELS},
    f"SSUBSCRIBE {_ROOM.decode()}": _CHANNEL_RIGHTS,
    "SUNSUBSCRIBE": "+sunsubscribe",
    "PUBSUB SHARDNUMSUB": "+pubsub|shardnumsub",
    "EVALSHA sha 0": "+evalsha",
    "PING": "+ping",
    "TIME": "+time",
    **{
        f"{name} {_ROOM.decode()}{' 0' * count}": f"+{name.lower()}"
        for names, count in _COMMANDS_WITH_A_KEY.items()
        for name in names.split()
    },
}
"""A sample of each thing that we do, and the ACL rule that allows it."""
_CLUSTER_TRIALS = {**_TRIALS, "CLUSTER SLOTS": "+cluster|slots"}


def question(is_cluster: bool) -> Command:
    """The command whose reply `missing` reads."""
    return ("EVAL", _FORBIDDEN.source, 0, *(_CLUSTER_TRIALS if is_cluster else _TRIALS))


def missing(reply: Collection[bytes]) -> str:
    """What is forbidden, as the ACL rules that would allow it."""
    rules = list(dict.fromkeys(_CLUSTER_TRIALS[trial.decode()] for trial in reply))
    if _KEY_RIGHT in rules:  # Then every command on a key has failed, allowed or not.
        rules = [rule for rule in rules if not rule.startswith("+")]
    return " ".join(rules)

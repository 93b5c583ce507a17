"""Copying all of Punball's keys to another Redis. Either may be a cluster, and of any version.

Every function may raise `Unavailable`.
"""

import asyncio
import re
from collections import defaultdict
from collections.abc import AsyncIterator
from itertools import chain
from typing import Any

import msgspec
from redis.exceptions import RedisError

from ..protocol.reasons import Reasons
from . import keys
from .errors import Unavailable
from .redis_client import RedisClient
from .rows import scan_rows
from .script import Script

_READ_KEYS = Script(__package__, "read_keys")
_HASH_TAG = re.compile(rb"pb:\{[^}]+\}")
_MAP_RANKINGS = keys.ranking("*").removesuffix(b"*")
_WRITES = {b"hash": "HSET", b"list": "RPUSH", b"set": "SADD", b"zset": "ZADD"}
_ITEMS_PER_WRITE = 2000
_KEYS_AT_ONCE = 100


async def copy_to(source: RedisClient, target_url: str) -> None:
    async with RedisClient(target_url, monitored=False) as target:
        await _copy_all(source, target)


async def copy_from(source_url: str, target: RedisClient) -> None:
    async with RedisClient(source_url, monitored=False) as source:
        await _copy_all(source, target)


async def holds_data(redis: RedisClient) -> bool:
    return await anext(_all_keys(redis), None) is not None


async def _copy_all(source: RedisClient, target: RedisClient) -> None:
    """`target` must hold none of the keys.

    The keys of one hash tag are read at one instant, and no script changes more than those.
    The shards go first. An outbox entry that is delivered meanwhile is then copied from its
    shard, or from its destination, or from both, which is harmless.
    """
    shards = [b"pb:{%d}*" % shard for shard in range(keys.SHARDS)]
    for pattern in shards:
        await _copy(source, target, pattern)
    await _copy_leaderboard(source, target)
    patterns = {_pattern_for(key) async for key in _all_keys(source) if not _is_leaderboards(key)}
    for pattern in patterns - {*shards, keys.HEARTBEAT}:
        await _copy(source, target, pattern)


async def _all_keys(redis: RedisClient) -> AsyncIterator[bytes]:
    """A key may come twice."""
    for primary in await redis.primaries():
        cursor = None
        while cursor != b"0":
            scan = ("SCAN", cursor or 0, "MATCH", "pb:*", "COUNT", 1000)
            if isinstance(reply := await primary.request(scan), RedisError):
                raise Unavailable(Reasons.STORE_AWAY) from reply
            cursor, found = reply
            for key in found:
                yield key


async def _copy_leaderboard(source: RedisClient, target: RedisClient) -> None:
    """It is too large to read at one instant, so its rankings are made from the copied rows."""
    async for rows in scan_rows(source):
        await target.call("HSET", keys.ROWS, *chain(*rows.items()))
    async for rows in scan_rows(target):
        rankings: defaultdict[bytes, list[int | str]] = defaultdict(list)
        for row in map(msgspec.json.decode, rows.values()):
            if not row.get("removed"):
                for ranking in (keys.ranking(None), keys.ranking(row["map"])):
                    # As in leaderboard/lua/post.lua.
                    rankings[ranking] += -row["score"], f"{row['at']:013}{row['run']}"
        await asyncio.gather(*(target.call("ZADD", key, *each) for key, each in rankings.items()))


def _is_leaderboards(key: bytes) -> bool:
    return key in (keys.ROWS, keys.ranking(None)) or key.startswith(_MAP_RANKINGS)


def _pattern_for(key: bytes) -> bytes:
    """Its hash tag's, unless that would take in the leaderboard."""
    tag = _HASH_TAG.match(key)
    return tag[0] + b"*" if tag and not keys.ROWS.startswith(tag[0]) else key


async def _copy(source: RedisClient, target: RedisClient, pattern: bytes) -> None:
    found = await source.run(_READ_KEYS, (pattern,))
    for start in range(0, len(found), _KEYS_AT_ONCE):
        batch = found[start : start + _KEYS_AT_ONCE]
        await asyncio.gather(*(_write(target, *each) for each in batch))


async def _write(target: RedisClient, key: bytes, kind: bytes, expiry: int, contents: Any) -> None:
    if kind == b"string":
        await target.call("SET", key, contents)
    else:
        if kind == b"zset":
            contents.reverse()  # ZRANGE gives member then score, and ZADD takes score first.
        for start in range(0, len(contents), _ITEMS_PER_WRITE):
            await target.call(_WRITES[kind], key, *contents[start : start + _ITEMS_PER_WRITE])
    if expiry > 0:
        await target.call("PEXPIREAT", key, expiry)

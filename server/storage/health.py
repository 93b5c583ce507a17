"""Whether a Redis answers, and whether it is set up so that rooms are safe in it."""

from . import keys
from .redis_client import RedisClient


async def ping(redis: RedisClient) -> None:
    """Raises `Unavailable`. It reads a key, because a cluster that is down still answers PING."""
    await redis.call("EXISTS", keys.ROOM_QUOTA)


async def config_problem(redis: RedisClient) -> str | None:
    """Why this Redis must not be used, as far as its INFO tells. Raises `Unavailable`."""
    await ping(redis)
    info = await redis.send(keys.ROOM_QUOTA, ("INFO",))
    lines = info.decode().splitlines() if isinstance(info, bytes) else []
    facts = dict(line.partition(":")[::2] for line in lines)
    version, policy = facts.get("redis_version", "7"), facts.get("maxmemory_policy")
    if int(version.partition(".")[0]) < 7:
        return f"it is version {version}, and Punball needs 7 or later"
    if facts.get("maxmemory", "0") != "0" and policy != "noeviction":
        return f"its maxmemory-policy is {policy}, which would drop rooms; set noeviction"
    return None

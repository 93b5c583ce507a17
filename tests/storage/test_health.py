import re

import pytest

from punball.storage.health import config_problem
from punball.storage.redis_client import RedisClient


@pytest.mark.parametrize(
    ("version", "problem"),
    [(b"6.2.14", "it is version 6.2.14, and Punball needs 7 or later"), (b"10.0.0", None)],
)
async def test_a_redis_older_than_7_is_named(site, version, problem):
    class OtherVersion(RedisClient):
        async def send(self, key, command):
            reply = await super().send(key, command)
            is_info = command == ("INFO",)
            return re.sub(rb"(?<=redis_version:)[\d.]+", version, reply) if is_info else reply

    async with OtherVersion(site.redis.url) as redis:
        assert await config_problem(redis) == problem

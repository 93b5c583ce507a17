"""The rights that a node checks for. The shared sites play with those that the docs grant."""

import re
from pathlib import Path

import pytest

from punball.storage import rights
from punball.storage.redis_client import RedisClient
from tests.support.processes import error_line

SERVER = Path(rights.__file__).parents[1]
ONLY_FOR_THE_COMMAND_LINE = {"copying.py", "rows.py", "read_keys.lua"}


@pytest.fixture(scope="module")
def redis(module_pool):
    return module_pool.redis()


def test_every_command_in_the_source_is_checked_for():
    call = re.compile(r"""redis\.call\(\s*['"](\w+)|\(b?"(S[A-Z]*(?:PUBLISH|SUBSCRIBE))",""")
    sources = [*SERVER.rglob("*.lua"), *SERVER.rglob("*.py")]
    sources = [path for path in sources if path.name not in ONLY_FOR_THE_COMMAND_LINE]
    used = {"".join(found) for path in sources for found in call.findall(path.read_text())}
    checked = {trial.split()[0] for trial in rights.question(is_cluster=True)[3:]}
    assert used ^ checked == {"CLUSTER", "EVAL", "EVALSHA", "PING"}


async def problem(url):
    async with RedisClient(url, monitored=False) as client:
        found = (await client.topology.check()).get("unfit")
    return found and found.cause


@pytest.mark.parametrize(
    ("rules", "cure"),
    [
        ("~* +@all", "&pb:* +spublish +ssubscribe"),
        ("~* &pb:paired +@all", "&pb:* +spublish +ssubscribe"),
        ("~pb:{* &* +@all", "~pb:*"),
        ("%R~* &* +@all", "~pb:*"),
        ("~* &* +@all -zadd -time", "+time +zadd"),
        ("~* &* +@all -pubsub", "+pubsub|shardnumsub"),
        ("~* &* +@all -evalsha", "+evalsha"),
        ("~* &* +@all -@scripting", "+eval +evalsha"),
    ],
)
async def test_a_missing_right_is_named_with_the_rules_that_cure_it(redis, rules, cure):
    redis.client.execute_command("ACL SETUSER ann reset on >secret", *rules.split())
    url = redis.url.replace("//", "//ann:secret@")
    assert f" {cure} with ACL SETUSER" in await problem(url)
    redis.client.execute_command("ACL SETUSER ann", *cure.split())
    assert await problem(url) is None


async def test_a_command_that_was_renamed_is_named(pool, tmp_path):
    (config := tmp_path / "redis.conf").write_text("rename-command UNLINK hidden\n")
    assert "+unlink" in await problem(pool.redis(config).url)


def test_a_node_does_not_start_as_a_user_without_channels(redis):
    redis.client.execute_command("ACL SETUSER bo on >secret ~* +@all")
    line = error_line("web", "--port", 0, "--redis-url", redis.url.replace("//", "//bo:secret@"))
    assert ("&pb:*" in line, "secret" in line) == (True, False)

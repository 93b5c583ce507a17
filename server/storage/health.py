"""Whether one Redis server is a primary, and is set up so that rooms are safe in it."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from redis.exceptions import ReadOnlyError, RedisError, ResponseError

from ..protocol import limits
from . import rights
from .connection import Command

Ask = Callable[[Command], Awaitable[Any]]
"""Sends a command, and returns the reply or a `RedisError`."""


class Unfit(RedisError):
    """The server would lose data or refuse our scripts. The message ends with the cure."""


class Health(NamedTuple):
    objection: Unfit | ReadOnlyError | None
    """Why nothing may be read or written there."""
    is_cluster: bool
    is_nearly_full: bool
    hides_eviction_policy: bool
    run_id: str | None
    """Tells one server process from another."""


async def inspect(ask: Ask) -> Health:
    """Raises `RedisError` if the server cannot answer just now."""
    facts = await _read_facts(ask)
    is_cluster = facts.get("cluster_enabled") == "1"
    objection: Unfit | ReadOnlyError | None = None
    if facts.get("role", "master") == "master":
        if problem := _setup_problem(facts) or await _rights_problem(ask, is_cluster):
            objection = Unfit(problem)
    elif not is_cluster:  # A cluster's replica redirects every command by itself.
        objection = ReadOnlyError("it is a replica, not the primary", status_code="READONLY")
    policy = facts.get("maxmemory_policy")
    return Health(
        objection,
        is_cluster,
        is_nearly_full(facts),
        hides_eviction_policy=policy != "noeviction" and not (policy and "maxmemory" in facts),
        run_id=facts.get("run_id"),
    )


def parse_info(info: bytes) -> dict[str, str]:
    return dict(line.partition(":")[::2] for line in info.decode(errors="replace").splitlines())


def is_nearly_full(facts: dict[str, str]) -> bool:
    """Redis does not count the buffers for its replicas and its AOF toward `maxmemory`."""
    used = int(facts.get("used_memory", 0)) - int(facts.get("mem_not_counted_for_evict", 0))
    return 0 < int(facts.get("maxmemory", 0)) * limits.NEARLY_FULL < used


def _setup_problem(facts: dict[str, str]) -> str | None:
    version = facts.get("redis_version", "7")
    if int(version.partition(".")[0]) < 7:
        return f"it is version {version}, and Punball needs 7 or later"
    policy = facts.get("maxmemory_policy", "noeviction")
    if facts.get("maxmemory", "0") != "0" and policy != "noeviction":
        return f"its maxmemory-policy is {policy}, which would drop rooms; set noeviction"
    return None


async def _rights_problem(ask: Ask, is_cluster: bool) -> str | None:
    reply = await _ask_if_allowed(ask, rights.question(is_cluster))
    if isinstance(reply, RedisError):
        return (
            f"it refuses scripts ({reply}); use version 7 or later, "
            "and grant the user +eval +evalsha with ACL SETUSER"
        )
    if rules := rights.missing(reply):
        return (
            "its user has no permission for keys, channels or commands that Punball uses; "
            f"grant {rules} with ACL SETUSER, and rename none of those commands"
        )
    return None


async def _read_facts(ask: Ask) -> dict[str, str]:
    """INFO's fields. Where a host has forbidden INFO, HELLO and CONFIG give some of them."""
    info = await _ask_if_allowed(ask, ("INFO",))
    facts = parse_info(info) if isinstance(info, bytes) else {}
    if "role" not in facts and (hello := await _read_pairs(ask, ("HELLO", 2))):
        facts["redis_version"] = hello.get("version", "7")
        facts["role"] = hello.get("role", "master")
        facts["cluster_enabled"] = "1" if hello.get("mode") == "cluster" else "0"
    if "maxmemory_policy" not in facts:
        config = await _read_pairs(ask, ("CONFIG", "GET", "maxmemory*"))
        facts |= {name.replace("-", "_"): value for name, value in config.items()}
    return facts


async def _read_pairs(ask: Ask, command: Command) -> dict[str, str]:
    flat = await _ask_if_allowed(ask, command)
    pairs = zip(flat[::2], flat[1::2], strict=True) if isinstance(flat, list) else ()
    return {name.decode(): value.decode() for name, value in pairs if isinstance(value, bytes)}


async def _ask_if_allowed(ask: Ask, command: Command) -> Any:
    """Returns the error if the command is forbidden or unknown, and raises any other."""
    reply = await ask(command)
    is_denied = isinstance(reply, ResponseError) and reply.status_code in ("NOPERM", "ERR")
    if isinstance(reply, RedisError) and not is_denied:
        raise reply
    return reply

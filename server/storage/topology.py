"""The primaries behind a Redis URL, which is one server or a cluster, and whether they work."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import Any

from redis.asyncio.connection import parse_url
from redis.exceptions import MovedError, RedisError

from ..protocol.limits import NEARLY_FULL
from . import keys
from .endpoint import Endpoint
from .outages import Finding, Kind, kind_of
from .slots import Address, Slots

_REFRESH_SECONDS = 0.5
"""The least time between two readings of a cluster's slots."""
_STALE_SECONDS = 60
"""The most, so that servers which have joined are known before they are needed."""
_SAMPLE_KEYS = (*keys.SINGLE_KEYS, *map(keys.timers, range(keys.SHARDS)))


class Topology:
    def __init__(self, url: str, on_break: Callable[[Endpoint, RedisError], None] | None) -> None:
        """Raises `ValueError` for a URL that names no Redis. `on_break` is for each `Endpoint`."""
        self._options: dict[str, Any] = {**parse_url(url), "socket_timeout": None, "protocol": 2}
        self._on_break = on_break
        self._seed = Endpoint(self._options, on_break)
        """The server that the URL names."""
        self._members: dict[Address, Endpoint] = {}
        """Every server that has been one of the cluster's primaries."""
        self.slots: Slots | None = None
        self._refreshing: asyncio.Task[RedisError | None] | None = None
        self._refreshed_at = -float("inf")

    @property
    def is_cluster(self) -> bool:
        """Through a Unix socket, only the one server can be reached."""
        health = self._seed.health
        return bool(self.slots or (health and health.is_cluster and "path" not in self._options))

    def endpoint_for(self, key: bytes) -> Endpoint:
        address = self.slots and self.slots.owner(key)
        return self._members[address] if address else self._seed

    def primaries(self) -> list[Endpoint]:
        """As far as is known. `check` finds a cluster."""
        if self.slots:
            return [self._members[address] for address in sorted(self.slots.primaries)]
        return [self._seed]

    def refresh(self) -> asyncio.Task[RedisError | None]:
        """Read a cluster's slots, unless that is being done already. The task never raises."""
        if self._refreshing is None or self._refreshing.done():
            self._refreshing = asyncio.create_task(self._read_slots())
        return self._refreshing

    def suspect_change(self) -> None:
        """Something has failed, so in a cluster a slot may have moved."""
        if self.slots:
            self.refresh()

    async def check(self) -> dict[Kind, Finding]:
        """Inspect every primary, and return one finding of each kind."""
        errors = await self._check_each()
        is_new_cluster = self.is_cluster and not self.slots
        if is_new_cluster or any(isinstance(error, MovedError) for error in errors.values()):
            if not (failure := await asyncio.shield(self.refresh())):
                errors = await self._check_each()
            elif not any(errors.values()):
                errors[self._seed] = failure
        findings: dict[Kind, Finding] = {}
        for endpoint, error in errors.items():
            if kind := error and ("away" if isinstance(error, MovedError) else kind_of(error)):
                findings[kind] = Finding(endpoint.place, error)
            elif endpoint.health and endpoint.health.is_nearly_full:
                cause = f"over {NEARLY_FULL:.0%} of its maxmemory is used, so it takes nothing new"
                findings["nearly_full"] = Finding(endpoint.place, RedisError(cause))
        return findings

    async def look_for_changes(self) -> None:
        """Find those that cause no error: a cluster's new servers, or an address that has moved."""
        if self.slots:
            if monotonic() - self._refreshed_at > _STALE_SECONDS:
                self.refresh()
        elif "path" not in self._options:
            await self._seed.follow_address()

    async def close(self) -> None:
        if self._refreshing:
            self._refreshing.cancel()
            await asyncio.wait([self._refreshing])
        await asyncio.gather(*(each.close() for each in (self._seed, *self._members.values())))

    async def _check_each(self) -> dict[Endpoint, RedisError | None]:
        """Each is asked about a key of its own, since only that shows a cluster to be down."""
        samples: dict[Endpoint, bytes | None] = dict.fromkeys(self.primaries())
        samples |= {self.endpoint_for(key): key for key in _SAMPLE_KEYS}
        errors = await asyncio.gather(*(endpoint.check(key) for endpoint, key in samples.items()))
        return dict(zip(samples, errors, strict=True))

    async def _read_slots(self) -> RedisError | None:
        if "path" in self._options:
            return RedisError("It is part of a cluster, so name it by its host and port.")
        await asyncio.sleep(max(0, self._refreshed_at + _REFRESH_SECONDS - monotonic()))
        self._refreshed_at = monotonic()
        seed = self._options.get("host", "localhost"), self._options.get("port", 6379)
        known = self.slots.servers if self.slots else set()
        try:
            slots = await Slots.fetch(self._options, known | {seed})
        except RedisError as error:
            return error
        for host, port in slots.primaries - self._members.keys():
            options = {**self._options, "host": host, "port": port}
            self._members[host, port] = Endpoint(options, self._on_break)
        before, self.slots = self.primaries(), slots
        for endpoint in set(before).difference(self.primaries()):
            endpoint.retire()
        return None

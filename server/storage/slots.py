"""Which server of a cluster holds each key, as redis-py's cluster class finds it."""

import asyncio
from collections.abc import Iterable, Mapping
from typing import Any

from redis.asyncio import Connection, SSLConnection
from redis.asyncio.cluster import ClusterNode, RedisCluster
from redis.exceptions import RedisError, SlotNotCoveredError

Address = tuple[str, int]

_TIMEOUT_SECONDS = 1.0
"""Servers are asked one after another, so a silent one delays the answer by this much."""


class Slots:
    """The cluster as one of its servers saw it at one moment. It holds no connection."""

    def __init__(self, cluster: RedisCluster) -> None:
        self._cluster = cluster
        self._addresses = {node.name: _address_of(node) for node in cluster.get_nodes()}
        self.servers = set(self._addresses.values())
        self.primaries = {_address_of(node) for node in cluster.get_primaries()}

    @classmethod
    async def fetch(cls, options: Mapping[str, Any], servers: Iterable[Address]) -> "Slots":
        """Ask these servers until one answers. Raises `RedisError`."""
        cluster = RedisCluster(
            startup_nodes=[ClusterNode(*_keep_name(server)) for server in servers],
            address_remap=_keep_name,
            require_full_coverage=False,
            protocol=2,
        )
        # The cluster class takes only some of the options that a URL may have; its nodes take all.
        options = {**options, "socket_timeout": _TIMEOUT_SECONDS}
        options["socket_connect_timeout"] = _TIMEOUT_SECONDS
        connection_class = options.pop("connection_class", Connection)
        for node in cluster.startup_nodes:
            host, port = _address_of(node)
            node.connection_class = connection_class
            node.connection_kwargs = {**options, "host": host, "port": port}
        if connection_class is SSLConnection:
            cluster.set_response_callback("CLUSTER SLOTS", _prefer_hostnames)  # type: ignore[arg-type]
        try:
            # `cluster.initialize` would also need the first primary, which may be the dead one.
            await cluster.nodes_manager.initialize()
        except Exception as error:
            raise RedisError(f"The cluster's slots cannot be read: {error}") from error
        finally:
            # `aclose` does nothing after a failure, which may leave connections to those asked.
            closing = [cluster.aclose(), *(node.disconnect() for node in cluster.startup_nodes)]
            await asyncio.gather(*closing, return_exceptions=True)
        return cls(cluster)

    def owner(self, key: bytes) -> Address | None:
        try:
            node = self._cluster.get_node_from_key(key)  # type: ignore[arg-type]
        except SlotNotCoveredError:
            return None
        return self._addresses[node.name] if node else None


def _prefer_hostnames(reply: list[Any], **_: object) -> list[Any]:
    """Certificates name hosts, but by default a cluster gives a hostname only as an extra."""
    for _first, _last, *servers in reply:
        for server in servers:
            extras = dict(zip(server[3][::2], server[3][1::2], strict=True)) if server[3:] else {}
            server[0] = extras.get(b"hostname") or server[0]
    return reply


def _keep_name(address: Address) -> Address:
    """redis-py replaces a lower-case `localhost` by an IP address, which a certificate may lack."""
    return ("LOCALHOST", address[1]) if address[0] == "localhost" else address


def _address_of(node: ClusterNode) -> Address:
    return "localhost" if node.host == "LOCALHOST" else node.host, int(node.port)

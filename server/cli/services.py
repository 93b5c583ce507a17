"""The commands that run until they are stopped.

Each imports what it runs only when it is called: help stays quick, and a worker never loads the
web stack.
"""

from typing import Annotated

from ..local.network import check_port
from ..settings import Settings
from . import options
from .store import check_redis


def serve(
    host: options.Host = Settings.host,
    port: options.Port = Settings.port,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    public_url: options.PublicUrl = None,
    allowed_origins: options.AllowedOrigins = "",
    trusted_proxies: options.TrustedProxies = "",
    rate_limits: options.RateLimits = "on",
    max_rooms: options.MaxRooms = Settings.max_rooms,
    client_dir: options.ClientDir = Settings.client_dir,
) -> None:
    """Run everything: a web node, a bot worker, and a Redis unless given one."""
    from ..local import serve

    port = check_port(host, port)
    if redis_url:
        check_redis(redis_url)
    for_web = {
        "host": host,
        "port": port,
        "public-url": public_url or "",
        "allowed-origins": allowed_origins,
        "trusted-proxies": trusted_proxies,
        "rate-limits": rate_limits,
        "max-rooms": max_rooms,
        "client-dir": client_dir,
    }
    variables = {options.variable(name): str(value) for name, value in for_web.items()}
    serve.run(host, port, public_url, data_dir, redis_url, variables)


def web(
    redis_url: options.RedisUrl,
    host: options.Host = Settings.host,
    port: options.Port = Settings.port,
    public_url: options.PublicUrl = None,
    allowed_origins: options.AllowedOrigins = "",
    trusted_proxies: options.TrustedProxies = "",
    rate_limits: options.RateLimits = "on",
    max_rooms: options.MaxRooms = Settings.max_rooms,
    client_dir: options.ClientDir = Settings.client_dir,
) -> None:
    """Run one web node."""
    settings = Settings(
        redis_url=redis_url,
        host=host,
        port=check_port(host, port),
        public_url=public_url,
        allowed_origins=options.items(allowed_origins),
        trusted_proxies=options.items(trusted_proxies),
        rate_limits=rate_limits == "on",
        max_rooms=max_rooms,
        client_dir=client_dir,
    )
    check_redis(redis_url, may_be_away=True)
    from .. import logs
    from ..app import node

    logs.configure()
    node.run(settings)


def bots(
    redis_url: options.RedisUrl,
    metrics_port: Annotated[
        int | None,
        options.option("metrics-port", "Serve /metrics here.", min=1, max=65535, metavar="PORT"),
    ] = None,
    metrics_host: Annotated[
        str, options.option("metrics-host", "The address to serve /metrics on.", metavar="HOST")
    ] = Settings.host,
) -> None:
    """Run one bot worker."""
    check_redis(redis_url, may_be_away=True)
    from prometheus_client import start_http_server

    from .. import logs
    from ..bot_worker import worker

    logs.configure()
    if metrics_port:
        start_http_server(check_port(metrics_host, metrics_port), metrics_host)
    worker.run(redis_url)

"""The commands that run until they are stopped.

Each imports what it runs only when it is called: help stays quick, and a worker never loads the
web stack.
"""

from dataclasses import replace
from typing import Annotated

from ..local.network import check_port
from ..settings import Settings
from . import options
from .node_options import NodeOptions, takes_node_options
from .redis_access import check_redis


@takes_node_options
def serve(
    node: NodeOptions, data_dir: options.DataDir = None, redis_url: options.OptionalRedisUrl = None
) -> None:
    """Run everything: a web node, a bot worker, and a Redis unless given one."""
    from ..local import serve

    node = replace(node, port=check_port(node.host, node.port))
    if redis_url:
        check_redis(redis_url)
    serve.run(node.host, node.port, node.public_url, data_dir, redis_url, node.environment())


@takes_node_options
def web(node: NodeOptions, redis_url: options.RedisUrl) -> None:
    """Run one web node."""
    node = replace(node, port=check_port(node.host, node.port))
    check_redis(redis_url, may_be_away=True)
    from .. import logs
    from ..app.node import run

    logs.configure()
    run(node.settings(redis_url))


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

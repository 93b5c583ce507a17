"""`punball serve`: Redis, a web node and a bot worker, each a process of its own."""

import sys
from collections.abc import Mapping
from pathlib import Path

from .banner import banner
from .child import Child
from .errors import CannotRun
from .network import is_serving
from .private_redis import PrivateRedis
from .supervisor import Supervisor

# -P: a folder called punball in the working directory must not stand in for the package.
PUNBALL = [sys.executable, "-P", "-m", "punball"]


def run(
    host: str,
    port: int,
    public_url: str | None,
    data_dir: Path | None,
    redis_url: str | None,
    web_variables: Mapping[str, str],
) -> None:
    """Returns once a signal has stopped every child."""
    with Supervisor() as supervisor:
        # Passed in the environment: other users of the machine can read a command line's password.
        redis = {"PUNBALL_REDIS_URL": redis_url or PrivateRedis(data_dir).start(supervisor)}
        web = Child("the web node", [*PUNBALL, "web"], {**web_variables, **redis})
        supervisor.start(Child("the bot worker", [*PUNBALL, "bots"], redis))
        if not supervisor.try_start(web, lambda: is_serving(host, port)):
            raise CannotRun(f"{web.name} {web.exit_reason} as it started")
        print(banner(host, port, public_url), flush=True)
        supervisor.keep_running()

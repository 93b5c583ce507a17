"""Where this machine can listen, and the addresses at which others reach it."""

import errno
import socket

from .errors import CannotRun


def check_port(host: str, port: int) -> int:
    """`port` if it is free to listen on, or for 0 any that is."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
            return int(probe.getsockname()[1])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotRun(f"port {port} is already in use on {host}; choose another") from error
        raise CannotRun(f"cannot listen on {host} port {port}: {error.strerror}") from error
    except (TypeError, UnicodeError) as error:
        raise CannotRun(f"cannot listen on {host!r}: that is not a host name") from error

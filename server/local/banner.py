"""What `punball serve` says once the game can be played."""

import io
import sys

import segno

from .network import WILDCARD_HOSTS, http_url, own_host, shared_host

# segno prints a QR code's light squares as blocks, so it scans only as white text on black.
WHITE_ON_BLACK, PLAIN = "\x1b[97;40m", "\x1b[0m"


def banner(host: str, port: int, public_url: str | None) -> str:
    lines = [f"Punball is ready at {http_url(own_host(host), port)}"]
    shared = shared_host(host)
    if public_url:
        lines += [f"Others join at {public_url}", *_qr_code(public_url)]
    elif shared:
        url = http_url(shared, port)
        lines += [f"On a phone on the same network, open {url}", *_qr_code(url)]
    elif host in WILDCARD_HOSTS:
        lines.append("This machine is on no network, so no phone can join yet.")
    else:
        lines.append("To let a phone on the same network in, start with --host 0.0.0.0")
    return "\n".join([*lines, "Ctrl-C stops it."])


def _qr_code(url: str) -> list[str]:
    drawing = io.StringIO()
    segno.make(url, micro=False).terminal(drawing, compact=True, border=2)
    rows = drawing.getvalue().splitlines()
    return [f"{WHITE_ON_BLACK}{row}{PLAIN}" for row in rows] if sys.stdout.isatty() else rows

"""Reads addresses, links and party codes as people paste them. Each function may raise ValueError.

A link may have been through a chat app: put in capitals, followed by punctuation or a query, or
with its `#` and `=` percent-encoded. No error repeats a link, since it may hold a secret.
"""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

_ROOM_LINK = re.compile(r"(.*)/r/([a-z0-9]{20})(?![a-z0-9])(.*)", re.IGNORECASE)
_PARTY_LINK = re.compile(r"(.*)/p(?:arty)?/([a-z0-9]{6})(?![a-z0-9])", re.IGNORECASE)
_USUAL_SECRET = re.compile(r"[0-9a-f]{32}(?![\w-]*[a-z0-9])", re.IGNORECASE)
_LOCAL_ADDRESS = re.compile(r"(localhost|[\d.]+|\[.*\]|[^/]*:\d+)(/|$)", re.IGNORECASE)


class RoomLink(NamedTuple):
    url: str
    room: str
    token: str | None = None
    invite: str | None = None


def read_site(url: str) -> str:
    """The site's address in ASCII, with a scheme and no slash at its end."""
    url = url.strip().lstrip("<(\"'")
    if "://" not in url:  # As a party's big screen shows it.
        url = f"{'http' if _LOCAL_ADDRESS.match(url) else 'https'}://{url}"
    try:
        parts = urlsplit(url)
        host = parts.netloc.lower().encode("idna").decode()
        is_address = parts.hostname and parts.port != 0 and not re.search(r"[\s@]", host)
    except ValueError:
        is_address = False
    if not is_address or parts.scheme not in ("http", "https"):
        raise ValueError("That is not a site's address, such as https://example.org.")
    return f"{parts.scheme}://{host}{quote(parts.path, safe='/%').rstrip('/')}"


def read_room(url: str, room: str | None) -> RoomLink:
    """Either argument may be the room's link. Otherwise they are its site and its id."""
    link = _ROOM_LINK.match(url.strip())
    site = read_site(link[1] if link else url)
    if room:
        link = _ROOM_LINK.match(room.strip())
    if link:
        return RoomLink(site, link[2].lower(), _secret("seat", link[3]), _secret("invite", link[3]))
    if not room:
        raise ValueError(
            "No room is named. Give its id, or a link like https://example.org/r/ROOM."
        )
    return RoomLink(site, quote(room.strip().lower(), safe=""))


def read_party(url: str, code: str | None) -> tuple[str, str]:
    """The site and the code, from a party's link, or from a site or its page /party and a code."""
    if link := _PARTY_LINK.match((code or url).strip()):
        return read_site(link[1]), link[2].upper()
    typed = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", code or ""))
    if not typed:
        raise ValueError(
            "No party is named. Give its code, or a link like https://example.org/p/CODE."
        )
    return read_site(url).removesuffix("/party"), quote(typed.upper())


def _secret(name: str, text: str) -> str | None:
    field = re.search(f"(?:[#?&]|%23|%26){name}(?:=|%3D)([^#?&]+)", text, re.IGNORECASE)
    if not field:
        return None
    value = unquote(field[1])
    return usual[0].lower() if (usual := _USUAL_SECRET.match(value)) else value

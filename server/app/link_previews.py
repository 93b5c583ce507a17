"""What a chat shows with a shared map's link: the map's own name and picture."""

import html
import re
from dataclasses import dataclass

import msgspec
from starlette.requests import Request

from ..engine.errors import Failure
from ..engine.punball.map_ids import SHARED_PREFIX
from ..maps.shared import CODE_LENGTH, SharedMaps
from .rate_limits import AddressLimiter

_MAP_LINK = re.compile(f"m/([a-z0-9]{{{CODE_LENGTH}}})", re.IGNORECASE)
"""It need only match the path's start: a chat may add to a link's end."""
_REQUESTS = 10
"""What reading a map for its name is charged as."""


class _Named(msgspec.Struct):
    name: str


@dataclass(frozen=True)
class LinkPreviews:
    shared: SharedMaps
    limiter: AddressLimiter

    async def add_to(self, page: str, request: Request, path: str) -> str:
        """The page's HTML, with the preview for this path. Any failure is the page's to tell."""
        if not (link := _MAP_LINK.match(path)):
            return page
        try:
            self.limiter.charge_request(request, _REQUESTS)
            shared = await self.shared.load(SHARED_PREFIX + link[1].lower())
        except Failure:
            return page
        name = html.escape(msgspec.json.decode(shared.file, type=_Named).name)
        page = page.replace('/preview.png"', f'/api/maps/{shared.id}/picture.png"')
        return page.replace('"og:title" content="', f'"og:title" content="{name} · ')

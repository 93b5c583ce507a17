"""Quick match: finding a stranger, and the strangers' games that can be watched."""

from dataclasses import dataclass
from functools import partial

from starlette.requests import Request

from ...matchmaking.quick_match import QuickMatch
from ...protocol import limits
from ...protocol.queue import LiveGames, Paired, QueueRequest, TokenRequest
from ..operations import operation
from ..rate_limits import AddressLimiter

ASK_AGAIN = f"It waits up to {limits.ASK_SECONDS} s. An empty answer means: ask again."
_ROOMS_PER_TOKEN = 0.5
"""What a new token is charged as, since two of them make a room."""


@dataclass(frozen=True)
class QueueRoutes:
    queue: QuickMatch
    limiter: AddressLimiter

    @operation(
        "POST /api/queue",
        "Ask for a match with a stranger",
        fails=("bad_options", "full"),
        note=f"The caller invents `token`, which will hold its seat. {ASK_AGAIN}",
    )
    async def join_queue(self, request: Request, body: QueueRequest) -> Paired:
        charge = partial(self.limiter.charge_room, request, _ROOMS_PER_TOKEN)
        return await self.queue.ask(body.game, body.token, charge)

    @operation(
        "POST /api/queue/leave",
        "Leave the queue",
        fails=("full",),
        note="`token` is the one that was queued with. If it is too late, the answer is its match.",
    )
    async def leave_queue(self, request: Request, body: TokenRequest) -> Paired:
        charge = partial(self.limiter.charge_room, request, _ROOMS_PER_TOKEN)
        return await self.queue.leave(body.token, charge)

    @operation("GET /api/live", "List the queue's games that are under way")
    async def list_live_games(self) -> LiveGames:
        return await self.queue.live_games()

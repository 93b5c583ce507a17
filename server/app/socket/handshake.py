"""A socket until its hello: the route that accepts it, and the wait for the first message."""

import asyncio
from dataclasses import dataclass

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from ... import metrics
from ...engine.errors import Refusal
from ...protocol.close_codes import CloseCode
from ...protocol.messages import VERSION, Hello
from ...rooms import seats
from ...rooms.client import Client
from ...rooms.errors import NoSuchRoom
from ...rooms.hub import Hub
from ...settings import Settings
from ..rate_limits import AddressLimiter, address_of
from .session import SocketSession, read_message
from .transport import SocketTransport


@dataclass(frozen=True)
class SocketRoutes:
    hub: Hub
    limiter: AddressLimiter
    settings: Settings

    def routes(self) -> list[WebSocketRoute]:
        return [WebSocketRoute("/ws/{room}", self.accept)]

    async def accept(self, socket: WebSocket) -> None:
        address, transport = address_of(socket), SocketTransport.of(socket.scope)
        await socket.accept()
        throttle = self.limiter.socket_throttle(address)
        if self.limiter.acquire_socket(address):
            handshake = Handshake(self, transport, socket.path_params["room"], address)
            transport.take_over(handshake, throttle)
        else:
            transport.take_over(None, throttle)
            transport.close(CloseCode.TRY_AGAIN, "Too many connections from your address.")


class Handshake:
    """Checks the hello and enters the room. Later messages go on to a `SocketSession`."""

    __slots__ = ("_address", "_room_id", "_routes", "_session", "_timeout", "_transport")

    def __init__(
        self, routes: SocketRoutes, transport: SocketTransport, room_id: str, address: str
    ) -> None:
        self._routes, self._transport = routes, transport
        self._room_id, self._address = room_id, address
        self._session: SocketSession | None = None
        self._timeout = asyncio.get_running_loop().call_later(
            routes.settings.hello_seconds, self._reject, "No hello came in time."
        )
        metrics.SOCKETS.inc()

    def on_message(self, payload: bytes | None) -> None:
        if self._session:
            return self._session.on_message(payload)
        self._timeout.cancel()
        try:
            hello = read_message(payload)
        except Refusal as refusal:
            return self._reject(refusal.message)
        if not isinstance(hello, Hello) or hello.v != VERSION:
            return self._reject(f"Say hello first, with v: {VERSION}.")
        if not seats.is_room_id(self._room_id):
            return self._transport.close(CloseCode.NO_SUCH_ROOM, str(NoSuchRoom()))
        token_hash = None if hello.token is None else seats.hashed(hello.token)
        caller = self._routes.limiter.caller(self._address)
        client = Client(self._transport.write, self._transport.close, token_hash, caller)
        actor = self._routes.hub.enter(self._room_id, client)
        throttle = self._routes.limiter.socket_throttle(self._address)
        self._session = SocketSession(actor, client, self._transport, throttle)

    def on_close(self) -> None:
        self._timeout.cancel()
        if self._session:
            self._session.on_close()
        metrics.SOCKETS.dec()
        self._routes.limiter.release_socket(self._address)

    def _reject(self, reason: str) -> None:
        self._transport.close(CloseCode.BAD_HELLO, reason)

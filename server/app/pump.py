"""One socket's messages, from its hello to its close, on their way to the room."""

import asyncio
from collections.abc import Callable

from starlette.websockets import WebSocket

from ..engine.errors import Refusal
from ..rooms import frames, limits, metrics, seats
from ..rooms.actor import Actor
from ..rooms.client import Client, Close
from ..rooms.errors import NoSuchRoom
from ..rooms.hand import Hand
from ..rooms.hub import Hub
from ..rooms.messages import VERSION, Act, Aim, Cancel, FromClient, Hello, Ping, Press
from ..rooms.untrusted import malformed
from .addresses import Addresses, address_of
from .wire import Wire


async def open_socket(socket: WebSocket) -> None:
    addresses: Addresses = socket.state.addresses
    address, wire = address_of(socket), Wire.of(socket.scope)
    await socket.accept()
    if addresses.open_socket(address):
        greeter = Greeter(wire, socket.state.hub, socket.path_params["room"], addresses.metered)
        greeter.on_part = lambda: addresses.close_socket(address)
        wire.take_over(greeter, metered=addresses.metered)
    else:
        wire.take_over(None, metered=True)
        wire.close(Close.BUSY, "Too many connections from your address.")


class Greeter:
    """Waits for the hello, then passes everything to a pump."""

    __slots__ = ("_deadline", "_hub", "_metered", "_pump", "_room_id", "_wire", "on_part")

    on_part: Callable[[], None]

    def __init__(self, wire: Wire, hub: Hub, room_id: str, metered: bool) -> None:
        self._wire, self._hub, self._room_id, self._metered = wire, hub, room_id, metered
        self._pump: Pump | None = None
        self._deadline = asyncio.get_running_loop().call_later(
            limits.HELLO_SECONDS, wire.close, Close.BAD_HELLO, "No hello came in time."
        )
        metrics.SOCKETS.inc()

    def hear(self, payload: bytes | None) -> None:
        if self._pump:
            return self._pump.hear(payload)
        self._deadline.cancel()
        try:
            hello = _read(payload)
        except Refusal as refusal:
            return self._wire.close(Close.BAD_HELLO, refusal.message)
        if not isinstance(hello, Hello) or hello.v != VERSION:
            return self._wire.close(Close.BAD_HELLO, f"Say hello first, with v: {VERSION}.")
        if not seats.is_room_id(self._room_id):
            return self._wire.close(Close.NO_SUCH_ROOM, str(NoSuchRoom()))
        token_hash = None if hello.token is None else seats.hashed(hello.token)
        client = Client(self._wire.write, self._wire.close, token_hash)
        self._pump = Pump(self._hub.enter(self._room_id, client), client, self._metered)

    def part(self) -> None:
        self._deadline.cancel()
        if self._pump:
            self._pump.part()
        metrics.SOCKETS.dec()
        self.on_part()


class Pump:
    __slots__ = ("_actor", "_aims", "_client", "_hand", "_messages")

    def __init__(self, actor: Actor, client: Client, metered: bool) -> None:
        self._actor, self._client, self._hand = actor, client, Hand(actor, client)
        self._messages = limits.Allowance(limits.MESSAGES) if metered else None
        self._aims = limits.Allowance(limits.AIMS) if metered else None

    def hear(self, payload: bytes | None) -> None:
        try:
            message = _read(payload)
        except Refusal as refusal:
            answer = refusal if self._may_speak() else _too_fast()
            return self._actor.refuse(self._client, answer, frames.action_id(payload or b""))
        if type(message) is Aim:
            # Aims have their own allowance, so that a busy hand never costs its player a shot.
            if self._aims is None or self._aims.spend():
                self._hand.aim(message.pull)
        elif self._may_speak():
            self._pass_on(message)
        else:
            self._actor.refuse(self._client, _too_fast(), getattr(message, "id", None))

    def part(self) -> None:
        self._actor.leave(self._client)

    def _may_speak(self) -> bool:
        return self._messages is None or self._messages.spend()

    def _pass_on(self, message: FromClient) -> None:
        if type(message) is Act:
            self._actor.act(self._client, message, self._hand.release(message))
        elif type(message) is Press:
            self._hand.press(message)
        elif type(message) is Cancel:
            self._hand.cancel()
        elif type(message) is Ping:
            self._actor.ping(self._client)
        else:
            self._actor.refuse(self._client, malformed("You have said hello already."), None)


def _read(payload: bytes | None) -> FromClient:
    if payload is None:
        raise malformed("Send binary frames of MessagePack, not text.")
    return frames.decode(payload)


def _too_fast() -> Refusal:
    return Refusal("rate_limited", "Too many messages at once. Wait a moment.")

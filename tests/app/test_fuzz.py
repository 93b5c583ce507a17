"""Nearly right messages and bodies, against a real node: no 500, no crash, no changed state."""

import json
from contextlib import suppress

import httpx
import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from websockets.sync.client import connect

from punball.engine.errors import Refusal
from punball.engine.registry import GAMES
from punball.protocol import frames
from punball.protocol.messages import Act
from punball.rooms.referee import read_action
from tests.support.fuzz import mutations
from tests.support.maps import DUEL, land, strike

ACTIONS = [strike("t1"), land(1), {"do": "board", "unit": "s1", "boat": "b1"}]
MESSAGES = [
    {"t": "press", "unit": "t1", "do": "move"},
    {"t": "aim", "pull": [1, 2]},
    {"t": "hello", "v": 1, "token": "x"},
    *({"t": "act", "id": "a", "seq": 0, "action": action} for action in ACTIONS),
]
packed = mutations(*MESSAGES).map(
    lambda message: msgpack.packb(message, unicode_errors="surrogatepass")
)
damaged = st.builds(
    lambda frame, at, damage: frame[:at] + damage + frame[at + 1 :],
    packed,
    st.integers(0, 60),
    st.binary(max_size=5),
)


@pytest.fixture(scope="module")
def http(site):
    with httpx.Client(base_url=site.url, trust_env=False) as client:
        yield client


@settings(max_examples=3000)
@given(packed | damaged | st.binary(max_size=40))
def test_the_decoder_gives_a_message_that_can_be_sent_on_or_a_refusal(frame):
    with suppress(Refusal):
        message = frames.decode(frame)
        if isinstance(message, Act):
            message = replace(message, action=read_action(GAMES["punball"], message.action))
        assert frames.encode(message)
    assert isinstance(frames.action_id(frame), str | None)


def test_no_frame_crashes_a_room_or_moves_it(site, http):
    body = {"game": "punball", "mode": "local", "options": {"map": DUEL}}
    room = http.post("/api/rooms", json=body).json()
    before = http.get(f"/api/rooms/{room['room']}").json()
    with connect(f"ws{site.url[4:]}/ws/{room['room']}", proxy=None, ping_interval=None) as socket:
        socket.send(msgpack.packb({"t": "hello", "v": 1, "token": room["token"]}))

        @settings(max_examples=1500)
        @given(packed | damaged)
        def send(frame):
            for each in (frame, msgpack.packb({"t": "cancel"}), msgpack.packb({"t": "ping"})):
                socket.send(each)
            while (kind := msgpack.unpackb(socket.recv(10))["t"]) != "pong":
                assert kind != "diff"

        send()
    assert http.get(f"/api/rooms/{room['room']}").json() == before


@settings(max_examples=1000)
@given(
    mutations(
        {"game": "punball", "mode": "bot", "name": "a", "options": {"round": 2, "timing": "off"}},
        {"game": "punball", "mode": "local", "options": {"map": DUEL}},
        {"game": "paperballs", "mode": "friend", "options": {"size": 4, "line": 3, "first": 1}},
    )
)
def test_any_new_room_is_made_whole_or_refused(http, body):
    answer = http.post("/api/rooms", content=json.dumps(body))
    if answer.status_code == 201:
        assert http.get(f"/api/rooms/{answer.json()['room']}").json()["seq"] == 0
    else:
        assert (answer.status_code, answer.json().keys()) == (400, {"code", "message"})


def test_no_bad_join_takes_the_seat(http):
    room = http.post("/api/rooms", json={"game": "paperballs", "mode": "friend"}).json()["room"]

    @settings(max_examples=500)
    @given(mutations({"invite": "guess", "token": "x" * 22, "name": "a"}))
    def join(body):
        answer = http.post(f"/api/rooms/{room}/join", content=json.dumps(body))
        assert answer.status_code in (400, 403)

    join()
    assert http.get(f"/api/rooms/{room}").json()["seq"] == 0

"""Nearly right messages and bodies, against a real node: no 500, no crash, no changed state."""

import asyncio
import json
from collections import Counter

import httpx
import msgpack
import pytest
from hypothesis import given, settings
from websockets.sync.client import connect

from punball.matchmaking.quick_match import QUEUE_ID
from punball.storage import keys
from tests.support.fuzz import damaged_messages, mutations, packed_messages
from tests.support.maps import DUEL
from tests.support.pairing import new_token, search

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def http(site):
    with httpx.Client(base_url=site.url, trust_env=False) as client:
        yield client


def test_no_frame_crashes_a_room_or_moves_it(site, http):
    body = {"game": "punball", "mode": "local", "options": {"map": DUEL}}
    room = http.post("/api/rooms", json=body).json()
    before = http.get(f"/api/rooms/{room['room']}").json()
    refusals = Counter()
    with connect(f"ws{site.url[4:]}/ws/{room['room']}", proxy=None, ping_interval=None) as socket:
        socket.send(msgpack.packb({"t": "hello", "v": 1, "token": room["token"]}))

        @settings(max_examples=1500)
        @given(packed_messages | damaged_messages)
        def send(frame):
            for each in (frame, msgpack.packb({"t": "cancel"}), msgpack.packb({"t": "ping"})):
                socket.send(each)
            while (answer := msgpack.unpackb(socket.recv(10)))["t"] != "pong":
                assert answer["t"] != "diff"
                refusals[answer.get("code")] += 1

        send()
    assert refusals.keys() >= {"malformed", "illegal"}
    assert http.get(f"/api/rooms/{room['room']}").json() == before


NEW_ROOMS = [
    {"game": "punball", "mode": "bot", "name": "a", "options": {"round": 2, "timing": "off"}},
    {"game": "punball", "mode": "local", "options": {"map": DUEL}},
    {"game": "paperballs", "mode": "friend", "options": {"size": 4, "line": 3, "first": 1}},
]


def test_any_new_room_is_made_whole_or_refused(http):
    outcomes = Counter()

    @settings(max_examples=1000)
    @given(mutations(*NEW_ROOMS))
    def create(body):
        answer = http.post("/api/rooms", content=json.dumps(body))
        outcomes[answer.json().get("code", "made")] += 1
        if answer.status_code == 201:
            made = http.get(f"/api/rooms/{answer.json()['room']}").json()
            assert made["seq"] == 0
            assert made["state"].items() >= {"game": body["game"], "mode": body["mode"]}.items()
        else:
            faults = {"faults"} if answer.json()["code"] == "bad_map" else set()
            assert (answer.status_code, answer.json().keys()) == (400, {"code", "message", *faults})

    create()
    assert outcomes.keys() == {"made", "malformed", "bad_options", "bad_map"}
    assert outcomes["made"] > 20


def test_no_bad_join_takes_the_seat(http):
    made = http.post("/api/rooms", json={"game": "paperballs", "mode": "friend"}).json()
    room, guess = f"/api/rooms/{made['room']}", {"invite": "guess", "token": "x" * 22, "name": "a"}
    statuses = set()

    @settings(max_examples=500)
    @given(mutations(guess))
    def join(body):
        statuses.add(http.post(f"{room}/join", content=json.dumps(body)).status_code)

    join()
    assert statuses == {400, 403}
    assert http.get(room).json()["seq"] == 0
    assert http.post(f"{room}/join", json=guess | {"invite": made["invite"]}).status_code == 200


NEW_PARTIES = [
    {"game": "punball", "minutes": 5, "options": {"clock": 9, "timing": "off", "map": DUEL}},
    {"game": "punball", "made_up_names": True, "options": {"map": "broken-wall"}},
    {"game": "paperballs", "options": {"size": 4, "line": 3, "first": 1}},
]


def test_any_new_party_is_refused_or_can_make_its_rooms(http):
    outcomes = Counter()

    @settings(max_examples=120)
    @given(mutations(*NEW_PARTIES))
    def create(body):
        answer = http.post("/api/parties", content=json.dumps(body))
        outcomes[answer.status_code] += 1
        if answer.status_code == 201:
            party = f"/api/parties/{answer.json()['code']}"
            for _ in range(2):
                http.post(f"{party}/join", json={"token": new_token()})
            http.post(f"{party}/host", json={"token": answer.json()["token"], "do": "end"})
            [final] = http.get(party).json()["matches"]
            assert http.get(f"/api/rooms/{final['room']}").json()["state"]["game"] == body["game"]

    create()
    assert outcomes.keys() == {201, 400}
    assert outcomes[201] > 5


def test_no_body_breaks_a_party(http):
    made = http.post("/api/parties", json={"game": "paperballs", "options": {"clock": 600}}).json()
    party, token = f"/api/parties/{made['code']}", new_token()
    for each in (token, new_token()):
        http.post(f"{party}/join", json={"token": each})
    # With the final under way, `next` answers at once.
    http.post(f"{party}/host", json={"token": made["token"], "do": "end"})
    before, statuses = http.get(party).json(), set()
    entrant = {"token": token, "name": "a", "break_ms": 9000}
    command = {"token": made["token"], "do": "rename", "entrant": "e1", "name": "b"}

    @settings(max_examples=80)
    @given(mutations(entrant), mutations(command))
    def send(as_entrant, as_host):
        bodies = dict.fromkeys(["join", "next", "leave", "view"], as_entrant) | {"host": as_host}
        for route, body in bodies.items():
            statuses.add(http.post(f"{party}/{route}", content=json.dumps(body)).status_code)

    send()
    assert statuses == {200, 400, 403, 404}
    after = http.get(party).json()
    assert (after["status"], after["matches"]) == ("final", before["matches"])


async def test_no_body_breaks_the_queue(site, api, http):
    site.redis.client.delete(keys.pool("queue", QUEUE_ID)[0])
    token, statuses = new_token(), set()
    # A token that has a seat is answered at once.
    seat, _ = await asyncio.gather(search(api, token), search(api, new_token()))

    @settings(max_examples=80)
    @given(mutations({"game": "punball", "token": token}))
    def send(body):
        # Leaving comes first, and a token that has left is never paired.
        for route in ("/api/queue/leave", "/api/queue"):
            statuses.add(http.post(route, content=json.dumps(body)).status_code)

    send()
    assert statuses == {200, 400}
    assert http.post("/api/queue/leave", json={"token": token}).json() == seat

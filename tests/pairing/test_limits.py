"""What one address may do in the queue and in parties, and what a class behind one needs."""

import asyncio
import json
from contextlib import closing
from http.client import HTTPConnection
from itertools import count
from types import SimpleNamespace

import pytest

from punball.app import code_guesses, rate_limits
from punball.app.code_guesses import CodeGuesses
from punball.app.rate_limits import AddressLimiter
from punball.engine.errors import Failure
from punball.protocol import limits
from punball.protocol.parties import MOST_ENTRANTS, MOST_PARTY_MINUTES
from punball.storage import keys
from tests.support.client import Room
from tests.support.pairing import REASONS, Party, new_token, post, refusal

MAX_ROOMS = 500
REQUEST = SimpleNamespace(client=SimpleNamespace(host="192.0.2.1"))
_hosts = count(1)


@pytest.fixture(scope="module")
def limited(module_pool):
    redis = module_pool.redis()
    options = "--trusted-proxies", "127.0.0.1", "--max-rooms", MAX_ROOMS
    return SimpleNamespace(redis=redis, node=module_pool.web(redis.url, *options, limits="on"))


@pytest.fixture
def new_address(limited, client_of):
    """Makes a client that the node takes for one at an address of its own."""
    limited.redis.client.flushall()

    def new_address():
        api = client_of(limited.node.url)
        api.http.headers.update(REASONS)
        api.http.headers["X-Forwarded-For"] = f"192.0.2.{next(_hosts)}"
        return api

    return new_address


@pytest.fixture
def fake_time(monkeypatch):
    time = SimpleNamespace(now=0.0)
    for module in (code_guesses, rate_limits):
        monkeypatch.setattr(module, "monotonic", lambda: time.now)
    return time


async def test_sixty_wrong_codes_stop_an_address_but_nobody_who_is_in_a_party(new_address):
    home, school = new_address(), new_address()
    begun_here = await Party.create(school, "Ann")
    begun_at_home, unknown = await Party.create(home, "Bob"), await Party.create(home)
    wrong = Party(school, "CCCCCC", "")
    for _ in range(20):
        answers = [
            await school.http.get("/api/parties/nonsense"),
            await wrong.send("join", token=new_token()),
            await wrong.send("host", token=new_token(), do="end"),
        ]
        assert {*map(refusal, answers)} == {(404, "no_such_party")}
    for guess in (wrong, unknown.through(school)):
        answers = await guess.send("next", token=""), await guess.send("join", token=new_token())
        assert {*map(refusal, answers)} == {(429, "too_many_wrong_codes")}
    assert refusal(await wrong.through(home).send("next", token="")) == (404, "no_such_party")

    await begun_at_home.through(school).post("join", token=begun_at_home.tokens["Bob"])
    await begun_at_home.through(school).read()
    await begun_here.join("Late")
    await begun_here.host("start")
    await begun_here.play("Ann", "Late")


def test_a_wrong_code_is_forgotten_after_a_minute_and_a_refused_one_is_not_counted(fake_time):
    guesses = CodeGuesses(enabled=True)
    for _ in range(60):
        guesses.count_wrong("a")
    fake_time.now = 59.9
    with pytest.raises(Failure):
        guesses.count_wrong("a")
    fake_time.now = 60.1
    for _ in range(60):
        guesses.count_wrong("a")


def test_only_so_many_addresses_are_remembered(monkeypatch):
    monkeypatch.setattr(code_guesses, "_MOST_REMEMBERED", 2)
    guesses = CodeGuesses(enabled=True)
    for address in "a" * 60 + "bc":
        guesses.count_wrong(address)
    guesses.count_wrong("a")


def leave_until_refused(api, port):
    """Returns how many new tokens were taken. `http.client` is cheaper than httpx."""
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        for taken in count():
            body = json.dumps({"token": new_token()})
            connection.request("POST", "/api/queue/leave", body, dict(api.http.headers))
            with connection.getresponse() as response:
                if json.load(response).get("reason") == "too_many_new_rooms":
                    return taken
            assert taken < 4 * limits.ROOMS_PER_ADDRESS.burst


@pytest.mark.slow
async def test_new_tokens_and_parties_count_as_new_rooms(limited, new_address):
    api, spent = new_address(), new_token()
    await post(api, "/api/queue/leave", token=spent)
    assert leave_until_refused(api, limited.node.port) + 1 >= 2 * limits.ROOMS_PER_ADDRESS.burst
    assert await post(api, "/api/queue/leave", token=spent) == {}
    parties = (api.http.post("/api/parties", json={"game": "punball"}) for _ in range(20))
    assert (429, "too_many_new_rooms") in map(refusal, await asyncio.gather(*parties))


async def test_a_full_server_takes_no_new_ticket_or_party_but_lets_a_party_end(
    limited, new_address
):
    api, redis = new_address(), limited.redis.client
    party = await Party.create(api, "Ann", "Bob")
    await party.host("start")
    redis.zadd(keys.ROOM_QUOTA, dict.fromkeys(range(MAX_ROOMS), redis.time()[0] * 1000))
    answers = [
        await api.http.post("/api/parties", json={"game": "punball"}),
        await api.http.post("/api/queue", json={"game": "punball", "token": new_token()}),
        await party.send("next", token=party.tokens["Ann"]),
    ]
    assert {*map(refusal, answers)} == {(503, "server_full")}
    await party.host("end")
    await party.resign("Ann")
    assert (await party.read())["status"] == "over"


@pytest.mark.slow
async def test_a_hundred_at_one_address_join_play_and_watch_the_final(new_address):
    api = new_address()
    party = await Party.create(api, game="punball", options={"clock": 600})
    address = {"X-Forwarded-For": api.http.headers["X-Forwarded-For"]}
    names = [f"P{n}" for n in range(MOST_ENTRANTS)]
    await asyncio.gather(*map(party.join, names))
    await party.host("start")

    async def enter(name, seat):
        await party.post("view", token=party.tokens[name])
        await api.get(f"/api/rooms/{seat['room']}/map")
        token = party.tokens[name] if "side" in seat else None
        return await api.enter(Room(seat["room"], ""), token, additional_headers=address)

    sockets = await asyncio.gather(*map(enter, names, await party.pair(*names)))
    await party.host("end")
    await asyncio.gather(*(each.play({"do": "resign"}) for each in sockets if each.sides == [0]))
    final = await party.until(lambda party: party["status"] == "final")
    assert [each["points"] for each in final["entrants"]] == [2] * 50 + [0] * 50
    # The first sockets are still open, as if the network had lost them.
    await asyncio.gather(*(enter(name, final["matches"][-1]) for name in names))


def test_a_hundred_can_keep_up_the_pages_pace_for_the_longest_party(fake_time):
    """Everyone begins a match every 25 s, and polls meanwhile as if they had none."""
    polls_per_second = 80  # client/src/party/pace.test.ts holds the pages under this.
    requests_per_match = ["next", "view", "map", "socket"]
    limiter = AddressLimiter(enabled=True)
    limiter.charge_room(REQUEST)
    for second in range(MOST_PARTY_MINUTES * 60):
        fake_time.now = second
        limiter.charge_request(REQUEST, polls_per_second)
        for _ in range(MOST_ENTRANTS if second % 25 == 0 else 0):
            limiter.charge_party_ticket(REQUEST)
            limiter.charge_request(REQUEST, len(requests_per_match))


def test_party_tickets_run_out(fake_time):
    limiter = AddressLimiter(enabled=True)
    for _ in range(int(limits.PARTY_TICKETS_PER_ADDRESS.burst)):
        limiter.charge_party_ticket(REQUEST)
    with pytest.raises(Failure, match="party matches"):
        limiter.charge_party_ticket(REQUEST)

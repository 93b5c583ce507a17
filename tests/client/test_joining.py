"""Links as people paste them, invitations, the queue and parties."""

import asyncio

import pytest

from punball.client import Refused, connect, create_room, join_party, join_room, quick_match
from punball.client.links import RoomLink, read_party, read_room, read_site
from tests.support.client import eventually
from tests.support.pairing import Party, stored_pool, until_asking

SITE, ROOM, SECRET = "https://a.example/p/school", "abcdefghijk23456789m", "0123456789abcdef" * 2


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        ("http://127.0.0.1:8000/", "http://127.0.0.1:8000"),
        (" HTTPS://A.example/Paper/?x#y\n", "https://a.example/Paper"),
        ("a.example/paper", "https://a.example/paper"),
        ("localhost:8000", "http://localhost:8000"),
        ("[::1]:8000/", "http://[::1]:8000"),
        ("https://bücher.example/él", "https://xn--bcher-kva.example/%C3%A9l"),
    ],
)
def test_a_site_is_read_as_it_is_typed(typed, site):
    assert read_site(typed) == site


@pytest.mark.parametrize("typed", ["", "ws://a", "http://", "http://a:b", "a b", "http://u:p@a"])
def test_what_is_no_address_is_an_error(typed):
    with pytest.raises(ValueError, match="not a site's address"):
        read_site(typed)


@pytest.mark.parametrize(
    "tail",
    ["#invite={}", "#invite={}).", "#INVITE={}_", "?fbclid=x%23invite%3D{}", "/#invite={}&utm=x"],
)
def test_an_invitation_is_read_as_a_chat_app_passes_it_on(tail):
    link = f"{SITE}/R/{ROOM.upper()}{tail.format(SECRET.upper())}"
    assert read_room(link, None) == read_room(SITE, link) == RoomLink(SITE, ROOM, None, SECRET)


def test_a_private_link_gives_its_token_whatever_made_it():
    assert read_room(f"{SITE}/r/{ROOM}#seat=A%26b&invite={SECRET}", None)[2:] == ("A&b", SECRET)
    assert read_room(f"{SITE}/r/{ROOM}#seat={SECRET * 2}", None).token == SECRET * 2


@pytest.mark.parametrize(
    ("url", "code"),
    [
        (f"{SITE}/p/k7mxr4?fbclid=x", None),
        ("a.example/p/school/party/K7MXR4).", None),
        (SITE, " k7m-xr4\n"),
        (f"{SITE}/party", "K7MXR4"),
        (SITE, f"{SITE}/p/K7MXR4"),
    ],
)
def test_a_party_is_read_from_its_link_or_its_code(url, code):
    assert read_party(url, code) == (SITE, "K7MXR4")


async def test_a_link_that_lacks_a_part_says_which(site):
    for joining, lacks in [
        (join_room(site.url), "No room"),
        (join_room(f"{site.url}/r/{ROOM}"), "No invite"),
        (anext(join_party(site.url)), "No party"),
    ]:
        with pytest.raises(ValueError, match=lacks):
            await joining


async def test_an_invitation_seats_one_guest_who_may_repeat_it(site, sit):
    room = await create_room(f"{site.url}/", "paperballs", "friend", name="Al")
    link = f"{site.url}/r/{room['room']}"
    match = await join_room(f"{link}#invite={room['invite']}", name="Zoë")
    assert await join_room(link, invite=room["invite"], token=match["token"]) == match
    with pytest.raises(Refused, match="seat_taken"):
        await join_room(site.url, room["room"], room["invite"])
    seats = [await sit(f"{link}#seat={room['token']}"), await sit(**match), await sit(link)]
    assert [seat.sides for seat in seats] == [[0], [1], []]
    assert seats[2].state["names"] == ["Al", "Zoë"]


async def test_a_failed_request_has_its_reason(site):
    with pytest.raises(Refused) as raised:
        await create_room(site.url, "punball", "bot", {"round": 0})
    assert (raised.value.reason, raised.value.params) == ("bad_round_option", {"most": 99})
    with pytest.raises(Refused, match="no_such_party"):
        await anext(join_party(site.url, "CCCCCC"))


async def test_strangers_meet_but_not_one_who_has_given_up(empty_site, client_of, sit):
    async def waiting():
        return (await client_of(empty_site.url).get("/api/live"))["waiting"].get("punball")

    search = asyncio.create_task(quick_match(empty_site.url, "punball"))
    await eventually(waiting)
    search.cancel()
    await asyncio.wait([search])
    assert not (await stored_pool(empty_site.redis.url)).tickets
    matches = await asyncio.gather(*(quick_match(empty_site.url, "punball") for _ in "ab"))
    seats = [await sit(**match) for match in matches]
    assert sorted(seat.sides for seat in seats) == [[0], [1]]
    assert (await seats[0].map())["turn_limit"] == seats[1].state["turn_limit"]


async def test_an_entrant_gets_each_match_and_the_final_and_then_no_more(site, api):
    party = await Party.create(api)

    async def enter(name):
        rooms = []
        async for match in join_party(site.url, party.code.lower(), name):
            rooms.append(match["room"])
            async with connect(**match) as seat:
                if name == "Loser":
                    await party.host("end")
                    await seat.act({"do": "resign"})
                await seat.until(lambda state: "result" in state)
        return rooms

    await party.host("start")
    rooms = await asyncio.gather(enter("Winner"), enter("Loser"))
    over = await party.read()
    assert rooms == [[match["room"] for match in over["matches"]]] * 2
    assert (over["status"], len(rooms[0]), over["entrants"][0]["name"]) == ("over", 2, "Winner")


async def test_an_entrant_that_is_cancelled_stops_asking(site, api):
    party = await Party.create(api)
    await party.host("start")
    asking = asyncio.ensure_future(anext(join_party(site.url, party.code, token=SECRET)))
    await until_asking(site.redis.url, SECRET, party.code)
    asking.cancel()
    await asyncio.wait([asking])
    assert not (await stored_pool(site.redis.url, party.code)).tickets

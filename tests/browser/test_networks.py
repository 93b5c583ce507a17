"""Bad networks, restarts, sleeping tabs and blocked storage."""

import asyncio
import json
import re

import msgpack
import pytest
from playwright.async_api import expect

from punball.storage import keys
from tests.support.browser import PHONE
from tests.support.maps import DUEL, NORTH, strike
from tests.support.processes import wait_for
from tests.support.shortcuts import block_storage


async def test_a_network_that_dies_silently_is_noticed_and_recovered_from(flaky, seat, api):
    relay, person = flaky
    room, _ = await seat(person, map=DUEL, timing="off")
    async with person.briefly_sees("main", "Reconnecting") as sighting:
        relay.flowing.clear()
    assert sighting.after_seconds < 10.5
    await person.sees("Reconnecting")
    await (await api.enter(room, room.token)).play(strike("t1", NORTH))
    relay.flowing.set()
    await person.headline("Red’s turn")
    await expect(person.page.get_by_text("Reconnecting")).to_be_hidden()


async def test_a_round_through_stalls_and_cuts_never_repeats_a_gesture(flaky, seat):
    relay, person = flaky
    _, socket = await seat(person, map=DUEL)

    def stall():
        relay.flowing.clear()
        asyncio.get_running_loop().call_later(2, relay.flowing.set)

    def lose_the_receipt():
        relay.drops = lambda data: b"diff" in data and not relay.cut()

    turns = [
        ((10, 20), (5, 20), stall, None),
        ((18, 15), (25, 15), None, stall),
        ((10, 20), (10, 25), None, relay.cut),
        ((18, 15), (18, 9), None, lose_the_receipt),
        ((10, 15), (18, 15), relay.cut, stall),
    ]
    for seq, (unit, target, before, during) in enumerate(turns, 1):
        await person.select(unit, "Strike")
        [(x, y), (u, v)] = await person.on_screen(unit, target)
        size = abs(complex(x - u, y - v)) / 112
        before and before()
        pulling = await person.begin_pull(((x - u) / size, (y - v) / size))
        during and during()
        await person.let_go(*pulling)
        diff = await socket.next("diff")
        assert (diff["seq"], diff["events"][0]["grade"]) == (seq, "perfect")
        await person.headline("Blue wins!" if seq == 5 else "Red’s" if seq % 2 else "Blue’s")


@pytest.mark.animated
async def test_a_frozen_tab_catches_up_before_it_takes_input(flaky, seat, api):
    relay, person = flaky
    room, _ = await seat(person, map=DUEL, timing="off")
    [tank] = await person.on_screen((10, 15))
    relay.flowing.clear()
    await person.devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
    await (await api.enter(room, room.token)).play(strike("t1", NORTH))
    await person.devtools.send("Page.setWebLifecycleState", {"state": "active"})
    await person.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3_600_000 }")
    await person.tap(tank)
    await person.sees(re.compile("Catching up|Reconnecting"))
    await expect(person.button("Strike")).to_be_hidden()
    await person.page.locator(".action").evaluate(
        "layer => new MutationObserver(() => { window.acted = true }).observe(layer, {childList: true})"
    )
    relay.flowing.set()
    await person.headline("Red’s turn")
    assert await person.page.evaluate("window.acted") is None


async def test_restarting_the_server_resumes_the_match_in_the_open_page(
    pool, new_person, client_of, tmp_path
):
    serve = pool.serve(tmp_path / "data")
    person = await new_person(PHONE, serve.url)
    await person.enter(room := await client_of(serve.url).create(map=DUEL), room.token)
    await person.select((10, 20), "Move")
    await person.shoot((10, 20), (5, 20))
    await person.sees("Move here")
    await asyncio.to_thread(serve.stop)
    await person.sees("Reconnecting")
    await asyncio.to_thread(serve.start)
    await person.press("Move here")
    await person.headline("Red’s turn")
    person.ignore_errors("net::|WebSocket")


async def test_the_page_says_that_it_is_waiting_for_a_worker(pool, new_person, client_of):
    node = pool.web((redis := pool.redis()).url)
    person = await new_person(PHONE, node.url)
    await person.enter(
        room := await client_of(node.url).create("bot", "paperballs", first=1), room.token
    )
    await person.sees("no bot worker is running")
    pool.worker(redis.url)
    await asyncio.to_thread(wait_for, lambda: redis.client.exists(keys.HEARTBEAT))
    await person.headline("Your turn")


async def test_with_storage_blocked_a_guest_plays_reloads_and_moves_the_seat(
    phone, new_person, api
):
    await block_storage(phone)
    room, host = await api.sit("friend", map=DUEL, timing="off")
    await phone.visit(f"r/{room.room}#invite={room.invite}")
    await phone.press("Join")
    await host.next("diff")
    await host.play(strike("t1", NORTH))
    await phone.headline("Your turn")
    await phone.page.reload()
    async with phone.briefly_sees(".label", "+120"):
        await phone.strike((18, 15), (10, 15))
    await phone.press("Share")
    elsewhere = await new_person()
    await elsewhere.page.goto(await phone.page.get_by_label("Private link").input_value())
    await host.next("diff")
    await host.play(strike("s1", NORTH))
    await elsewhere.headline("Your turn")


async def test_a_wrong_seat_watches_and_a_wrong_link_gets_a_friendly_page(phone, api):
    await phone.enter(await api.create(), "not-a-token")
    await phone.sees("That link holds no seat here")
    await phone.visit("r/mistyped")
    await phone.headline("This sheet is gone")
    await phone.visit("nowhere")
    await phone.headline("No such page")
    phone.ignore_errors("404")


async def test_blocked_sockets_are_named_as_the_cause_with_a_way_home(flaky, api):
    relay, person = flaky
    room = await api.create("local", "paperballs")
    await person.visit()
    await person.page.wait_for_load_state("networkidle")
    relay.drops = lambda data: data.startswith(b"HTTP/1.1 101") and not relay.cut()
    await person.visit(f"r/{room.room}#seat={room.token}")
    await person.sees("stops WebSockets")
    await person.sees(f"--public-url {person.url}")
    await expect(person.page.get_by_role("link", name="Home")).to_be_visible()
    relay.drops = lambda data: False
    await person.headline("Blue’s turn")


async def test_a_map_that_will_not_load_offers_a_way_on(phone, api):
    room = await api.create(map=DUEL)
    await phone.page.route("**/map", lambda route: route.abort())
    await phone.visit(f"r/{room.room}#seat={room.token}")
    await phone.sees("Your seat is kept")
    await phone.activate(phone.page.get_by_role("link", name="Home"))
    await expect(phone.page).to_have_url(f"{phone.url}/")
    await phone.context.close()
    phone.ignore_errors("net::")


async def test_a_value_from_a_newer_server_is_met_with_an_offer_to_reload(phone, seat):
    sockets = []
    await phone.page.route_web_socket(
        "**/ws/*", lambda socket: sockets.append(socket) or socket.connect_to_server()
    )
    await seat(phone, game="paperballs")
    for news in [
        {"patch": {"mode": "relay"}},
        {"patch": {"status": "over", "result": {"reason": "flood", "winner": 1}}},
        {"events": [{"e": "quake", "side": 0}]},
    ]:
        await phone.sees("1 watching")  # Only the socket says so, so this page's is open.
        sockets[-1].send(msgpack.packb({"t": "diff", "seq": 1, "patch": {}, "events": []} | news))
        await phone.sees("This page is out of date")
        async with phone.page.expect_event("load"):
            await phone.press("Reload")
        await phone.sees("Blue’s turn")


async def test_settings_and_seats_of_format_1_still_open(phone, api):
    room = await api.create("bot", "paperballs")
    stored = {
        "name": "Zoë",
        "muted": True,
        "practised": True,
        "options": {"punball": {"map": "old-town", "timing": "relaxed"}},
        "runs": ["0123456789abcdef0123"],
        f"seat/{room.room}/0": {"room": room.room, "side": 0, "token": room.token, "at": 4e12},
    }
    await phone.page.add_init_script(
        f"""for (const [name, value] of Object.entries({json.dumps(stored)}))
            localStorage[`punball:/${{name}}`] = JSON.stringify({{format: 1, value}})"""
    )
    await phone.visit("new/punball")
    await expect(phone.page.get_by_label("Your name")).to_have_value("Zoë")
    for choice in ("Old Town", "Relaxed"):
        await expect(phone.page.get_by_role("radio", name=choice)).to_be_checked()
    await phone.visit()
    await expect(phone.page.get_by_role("link", name="New here?")).to_be_hidden()
    await phone.activate(phone.page.get_by_role("link", name="your turn"))
    await phone.press("Menu")
    await phone.sees("Sound is off")


async def test_opening_an_invite_takes_no_seat_and_sends_no_secret(phone, api):
    """Chat apps open links to make previews, and some of them run the page's scripts."""
    room, sent = await api.create("friend"), []
    phone.page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    await phone.visit(f"r/{room.room}#invite={room.invite}")
    await expect(phone.button("Join")).to_be_enabled()
    await phone.page.wait_for_load_state("networkidle")
    assert [request for request in sent if room.invite in request] == []
    assert (await api.position(room))["state"]["status"] == "waiting"
    await phone.press("Join")
    await phone.sees("Waiting for their move")
    [request] = [request for request in sent if room.invite in request]
    assert request.startswith(f"{phone.url}/api/rooms/{room.room}/join {{")

"""Runs against the bot, and the practice sheet that leads to one."""

import re
from math import dist

import pytest
from playwright.async_api import expect

from tests.support.browser import DESKTOP, HOME_SERVER, PHONE
from tests.support.client import eventually
from tests.support.maps import strike
from tests.support.shortcuts import LAST_STAND, best_move, force_state


async def test_a_whole_round_against_the_worker_over_plain_http(site, new_person, api):
    """Round 1 of a real run, from the home page, with the best bot advising the player."""
    player = await new_person(PHONE, site.url.replace("127.0.0.1", HOME_SERVER))
    await player.visit()
    assert (
        await player.page.evaluate("[crypto.randomUUID, crypto.subtle, navigator.clipboard]")
        == [None] * 3
    )
    await player.activate(player.button("Play the bot").first)
    await player.sees("Round 1")
    socket = await api.connect(player.room_id)
    await socket.send("hello", v=1)
    await socket.next("presence")
    watcher = None
    while socket.state["status"] == "playing":
        action, seq = best_move(socket.state), socket.seq
        at = socket.state["units"][action["unit"]]["at"]
        await player.select(at, action["do"].title())
        await player.let_go(*await player.begin_pull([1.02 * part for part in action["pull"]]))
        if action["do"] == "move":
            await socket.until(lambda s: "streak" in s.state)
            streak, far = socket.state["streak"], best_move(socket.state)["distance"]
            share = far / dist(streak["from"], streak["to"])
            await expect(player.button("Move here")).to_be_enabled()
            spot = [a + (b - a) * share for a, b in zip(streak["from"], streak["to"], strict=True)]
            await player.tap(*await player.on_screen(spot))
            await player.press("Move here")
        await socket.until(
            lambda s, seq=seq: (
                s.state["status"] != "playing"
                or (s.seq > seq + 1 and not s.state["turn"] and "streak" not in s.state)
            )
        )
        if socket.state["status"] == "playing":
            await player.sees(re.compile("Tap the sheet to skip|Tap one of your"))
            await player.tap((4, 100))
        if socket.seq > 20 and not watcher:
            watcher = await new_person(PHONE)
            await watcher.visit(f"r/{player.room_id}")
    await player.headline("You win!")
    await watcher.shows_the_same_sheet_as(player)
    sums = [
        int(n.replace(",", "")) for n in await player.page.locator(".sums td").all_inner_texts()
    ]
    assert sum(sums[:-1]) == sums[-1] == socket.state["scores"][0]

    await player.press("Share")
    await player.press("Copy")
    await player.sees("Copied")


async def test_a_run_is_banked_left_taken_up_elsewhere_and_lost(site, phone, new_person, seat):
    room, _ = await seat(phone, "bot")
    await force_state(site.redis.url, room, units=LAST_STAND, round=98, scores=(900_000, 0))
    await phone.sees("Round 98")
    await phone.strike((10, 33), (18, 33))
    for words in (
        "1 tank × 120",
        "Winning: 300 + 9,800",
        "Round 99’s bot",
        "Continuing risks nothing",
    ):
        await phone.sees(words)
    await phone.page.get_by_label("Your name").fill("<i>Zoë")
    await phone.press("Bank")
    await phone.sees("Rank 1 on the leaderboard")

    await phone.visit()
    await phone.sees("Best run: 910,220 points, round 98")
    await phone.activate(phone.page.get_by_role("link", name="Round 98"))
    await phone.press("Continue")
    await phone.press("Share")
    await phone.activate(phone.page.get_by_text("Carry on in another browser"))
    laptop = await new_person(DESKTOP)
    await laptop.page.goto(await phone.page.get_by_label("Private link").input_value())
    await laptop.headline("Your turn, <i>Zoë")
    await expect(laptop.page).not_to_have_url(re.compile("#"))
    for button in ("Menu", "Resign", "Yes, resign"):
        await laptop.press(button)
    await laptop.activate(laptop.page.get_by_role("link", name="Rank 1"))
    await expect(laptop.page.locator("tr.own")).to_have_text(
        re.compile(r"1<i>Zoë \(you\).*99910,220")
    )
    await laptop.page.get_by_label("Map").select_option("Hedgerows")
    await laptop.sees("Nobody has a run here")

    await phone.visit("new/punball")
    await expect(phone.page.get_by_label("Your name")).to_have_value("<i>Zoë")
    await phone.page.get_by_label("Start at round").fill("40")
    await phone.sees("unranked")
    await phone.press("Start")
    await phone.sees("Practice, round 40")


@pytest.fixture
def won_round(site, api):
    """Sits a person in a ranked run, just after a win in this round. Returns the run's id."""

    async def won_round(person, round=1):
        room, player = await api.sit("bot")
        await force_state(site.redis.url, room, units=LAST_STAND, round=round)
        await player.until(lambda socket: len(socket.state["units"]) == len(LAST_STAND))
        await player.play(strike("t1"))
        await person.enter(room, room.token)
        await person.headline("You win!")
        return player.state["run"]

    return won_round


async def row_comes(api, run, **fields):
    async def posted():
        row = (await api.http.get(f"/api/leaderboard/{run}")).json()
        return fields.items() <= row.items()

    await eventually(posted)


async def test_continuing_banks_the_score_and_the_name_first(phone, api, won_round):
    run = await won_round(phone)
    await phone.page.get_by_label("Your name").fill("Ann")
    await phone.press("Continue")
    await phone.headline("Your turn, Ann")
    await row_comes(api, run, name="Ann", score=520, round=1)


async def test_continuing_offline_banks_and_continues_after_the_player_has_left(
    flaky, api, won_round
):
    relay, person = flaky
    run = await won_round(person)
    relay.go_down()
    await person.press("Continue")
    await person.activate(person.page.get_by_role("link", name="Home"))
    relay.come_up()
    await expect(person.page.get_by_role("link", name="Round 2")).to_be_visible()
    await row_comes(api, run, score=520, round=1)


async def test_a_won_round_tells_of_the_next_bot_and_keeps_the_ways_on_in_view(phone, won_round):
    await won_round(phone)
    await phone.sees("Round 2’s bot aims much straighter. It overlooks fewer shots")
    for width, height in [(320, 568), (568, 320)]:
        await phone.page.set_viewport_size({"width": width, "height": height})
        for name in ("Bank", "Continue"):
            await expect(phone.button(name)).to_be_in_viewport(ratio=1)


async def test_a_run_is_ended_as_its_winner(phone, api, won_round):
    run = await won_round(phone, round=3)
    await phone.press("End the run")
    await phone.press("Yes, end it")
    await phone.sees("3 rounds won, and none lost.")
    await phone.headline("You win!")
    await row_comes(api, run, score=720, round=3)


async def test_winning_the_last_round_makes_a_champion(phone, won_round):
    await won_round(phone, round=99)
    await expect(phone.page.get_by_role("heading", name="Champion!")).to_be_in_viewport()
    await phone.sees("99 rounds won")


async def test_a_name_typed_after_a_defeat_is_kept_whatever_comes_next(phone, api):
    async def tap_without_taking_the_focus(name):
        """As iOS does."""
        await phone.button(name).dispatch_event("click")

    ways_on = {
        "Ann": lambda: phone.keys("Enter"),
        "Bo": lambda: tap_without_taking_the_focus("Rematch"),
        "Cy": lambda: phone.activate(phone.page.get_by_role("link", name="Home")),
        "Di": lambda: phone.page.go_back(),
    }
    await phone.visit()
    for name, go_on in ways_on.items():
        room, player = await api.sit("bot")
        await player.play({"do": "resign"})
        # By a link, so that Back leaves the room without unloading the page.
        await phone.page.evaluate(
            """href => document.body.appendChild(Object.assign(document.createElement("a"), {href})).click()""",
            f"r/{room.room}#seat={room.token}",
        )
        await expect(phone.page).to_have_url(re.compile(room.room))
        await phone.page.get_by_label("Your name").fill(name)
        await go_on()
        await row_comes(api, player.state["run"], name=name)

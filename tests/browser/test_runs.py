"""Runs against the bot, and the practice sheet that leads to one."""

import re
from math import dist

from playwright.async_api import expect

from tests.support.browser import DESKTOP, HOME_SERVER, PHONE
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
        "Winning: 300 + 9800",
        "Round 99’s bot",
        "Continuing risks nothing",
    ):
        await phone.sees(words)
    await phone.page.get_by_label("Your name").fill("<i>Zoë")
    await phone.press("Bank")
    await phone.sees("Rank 1 on the leaderboard")

    await phone.visit()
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

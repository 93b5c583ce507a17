"""Skirmishes: choosing one, playing it on a sheet that holds still, and the ways on from its end."""

import json
import re
from random import Random

import msgspec
import pytest
from playwright.async_api import expect

from punball.bot_worker.punball.ladder import STRENGTHS, skill
from punball.bot_worker.punball.player import choose_with
from punball.engine.punball.state import PunballState, Unit
from punball.maps.catalog import skirmishes
from tests.browser.test_inbox import SMALL_PHONE, WAYS_TO_PLAY
from tests.browser.test_pages import inspect
from tests.browser.test_set_up import choice, load
from tests.support.maps import NORTH, disc, sketch, strike
from tests.support.shortcuts import force_state
from tests.support.table import plain

SKIRMISH, BATTLE = "Skirmish, about 4 minutes", "Battle, about 20 minutes"
FIRST, SECOND, *_ = skirmishes()
WORDS_OF_A_RUN = re.compile(r"\b(runs?|bank\w*|rounds?|leaderboard|\w*ranked|practice)\b", re.I)
SMALL = sketch(size=(16, 24), bases=((3, 21), (13, 3)), t1=(8, 20), s1=(12, 20), T1=(8, 4), S1=(4, 4)) | {
    "format": 2, "base_hits": 2, "turn_limit": 12,
}  # fmt: skip


def name_of(map_id):
    return skirmishes()[map_id].name


async def options_played(person, api):
    await person.sees("Tap one of your units")
    state = (await api.get(f"/api/rooms/{person.room_id}"))["state"]
    return state["mode"], state["options"]["map"], state["options"]["round"]


async def placing(person):
    """Where the sheet is on the screen, and how large."""
    await person.settle()
    return await person.page.locator(".sheet").bounding_box()


async def test_a_skirmish_is_played_by_touch_to_its_end_and_the_sheet_never_moves(phone, api):
    """Against the worker, from Home, with the best bot advising the player."""
    await phone.visit()
    await phone.activate(choice(phone, SKIRMISH))
    await phone.activate(phone.button("Play the bot").first)
    assert await options_played(phone, api) == ("bot", FIRST, STRENGTHS["rookie"])
    socket = await api.connect(phone.room_id)
    await socket.send("hello", v=1)
    await socket.next("presence")
    sheet = skirmishes()[FIRST]
    (left, top), (right, bottom) = await phone.on_screen((0, 0), sheet.size)
    stage = await phone.page.locator(".stage").bounding_box()
    assert 0 <= left < right <= 360
    assert stage["y"] <= top < bottom <= stage["y"] + stage["height"]
    assert right - left > 340
    at_first = await placing(phone)

    while socket.state["status"] == "playing":
        turns = socket.state["turns"]
        await phone.sees(re.compile(f"{(sheet.turn_limit - turns) // 2} turns left|Last turn"))
        state = msgspec.convert(socket.state, PunballState)
        action = plain(choose_with(skill(99), state, sheet, Random(1)))
        await phone.select(state.units[action["unit"]].at, action["do"].title())
        assert await placing(phone) == at_first
        await phone.let_go(*await phone.begin_pull([1.02 * part for part in action["pull"]]))
        if action["do"] == "move":
            await expect(phone.button("Move here")).to_be_enabled()
            assert await placing(phone) == at_first
            await phone.press("Move here")
        await socket.until(
            lambda s, turns=turns: s.state["status"] != "playing" or s.state["turns"] == turns + 2
        )

    assert socket.state["status"] == "over"
    await expect(phone.button("Another sheet")).to_be_visible()
    await phone.headline(
        {0: "You win!", 1: "The bot wins", None: "draw"}[socket.state["result"].get("winner")]
    )
    assert not WORDS_OF_A_RUN.search(await phone.page.locator("main").inner_text())
    await phone.press("Another sheet")
    await phone.sees(name_of(SECOND))
    assert await options_played(phone, api) == ("bot", SECOND, STRENGTHS["rookie"])


@pytest.fixture
def won(site, api):
    """Sits a person at the end of a skirmish that they won, with or without losses."""

    async def won(person, strength, whole_army):
        room, player = await api.sit("bot", map=FIRST, round=STRENGTHS[strength], timing="off")
        sheet = skirmishes()[FIRST]
        # The last red unit touches the shooter, so no terrain can come between them.
        id, shooter = next((id, unit) for id, unit in sheet.armies.items() if unit.side == 0)
        units = {id: unit for id, unit in sheet.armies.items() if unit.side == 0 and whole_army}
        units |= {id: shooter, "last": Unit("tank", 1, (shooter.at[0], shooter.at[1] - 0.6))}
        hits = 0 if whole_army else sheet.base_hits - 1
        await force_state(site.redis.url, room, units=units, turns=10, bases=(hits, 0))
        await player.until(lambda socket: "last" in socket.state["units"])
        await player.play(strike(id, NORTH))
        await person.enter(room, room.token)
        await person.headline("You win!")

    return won


async def test_a_rout_suggests_the_next_bot_up_and_home_keeps_the_best(new_person, api, won):
    person = await new_person(SMALL_PHONE)
    await won(person, "rookie", whole_army=False)
    await person.sees("You beat the Rookie in 6 turns.")
    await expect(person.button("Play the Regular")).to_have_count(0)

    await won(person, "regular", whole_army=True)
    await person.sees(re.compile("A rout! You beat the Regular .* Ready for the Veteran?"))
    await inspect(person)
    for width, height in [(568, 320), (320, 568)]:
        await person.page.set_viewport_size({"width": width, "height": height})
        for name in ("Play the Veteran", "Another sheet", "Rematch"):
            await expect(person.button(name)).to_be_in_viewport(ratio=1)
    await person.press("Play the Veteran")
    assert await options_played(person, api) == ("bot", FIRST, STRENGTHS["veteran"])

    await person.visit()
    await person.sees(f"Regular beaten in 6 turns on {name_of(FIRST)}")
    await person.sees("Skirmish sheets won: 1 of 8")
    await choice(person, SKIRMISH).check()
    await expect(person.page.get_by_label("The bot’s strength")).to_have_value("veteran")
    await person.visit("new/punball")
    await expect(choice(person, f"{name_of(FIRST)} Regular beaten")).to_be_visible()
    await inspect(person)


async def test_the_limit_is_counted_down_with_who_would_win_and_then_explained(site, api, phone):
    room = await api.join(await api.create("friend", map=SMALL, timing="off"), "Bo")
    guest = await api.enter(room, room.guest)
    await phone.enter(room, room.token)
    await phone.sees("6 turns left")
    await phone.sees("Destroy their base, or end with more points left.")
    await force_state(site.redis.url, room, turns=2, turn_limit=14)
    await expect(phone.page.locator(".prompt mark")).to_have_count(0)

    for fields, warning in [
        ({"turn_limit": 12}, "5 turns to go! As it stands, it is a draw."),
        ({"pressure": (0, 9), "bases": (0, 1)}, "You lead, with more left."),
        ({"turns": 10, "bases": (0, 0)}, "Last turn! Red leads, for pressing nearer."),
    ]:
        await force_state(site.redis.url, room, **fields)
        await phone.sees(warning)
        await phone.heard(warning)
    await phone.sees("Last turn · Own map")
    await inspect(phone)
    await phone.strike((8, 20), (8, 24))
    await guest.until(lambda socket: socket.state["turns"] == 11)
    await guest.play(strike("T1", NORTH))
    await phone.headline("Bo wins")
    await phone.sees("as much left on each side, but Blue had not pressed as near")
    await expect(phone.button("Another sheet, by a new link")).to_be_visible()


async def test_a_small_sheet_can_be_zoomed_by_hand_but_not_dragged_away(phone, seat):
    await seat(phone, map=SMALL)
    whole, (x, y) = await placing(phone), await phone.middle()
    await phone.drag((x, y), (x + 90, y + 60))
    assert await placing(phone) == whole
    await expect(phone.button("Whole sheet")).to_be_hidden()
    await phone.keys("+")
    await expect(phone.button("Whole sheet")).to_be_visible()
    assert (await placing(phone))["width"] > 1.4 * whole["width"]
    await phone.press("Whole sheet")
    assert await placing(phone) == whole


async def test_home_remembers_the_length_goes_round_the_sheets_and_fits_a_small_phone(
    new_person, api
):
    person = await new_person(SMALL_PHONE)
    await person.visit()
    await expect(choice(person, BATTLE)).to_be_checked()
    await expect(person.page.get_by_text("Your bests")).to_have_count(0)
    await person.activate(choice(person, SKIRMISH))
    await person.page.get_by_label("The bot’s strength").select_option("Ace")

    starts = [("bot", STRENGTHS["ace"]), ("local", 1), ("local", 1)]
    for map_id, (mode, first_round) in zip(skirmishes(), starts, strict=False):
        button = person.button({"bot": "Play the bot", "local": "Two on one screen"}[mode]).first
        await expect(button).to_have_accessible_description(f"Skirmish: {name_of(map_id)}")
        await person.activate(button)
        assert await options_played(person, api) == (mode, map_id, first_round)
        await person.visit()

    await expect(person.page.locator(".unfinished li")).to_have_count(3)
    await inspect(person)
    wanted = [person.button(way).first for way in WAYS_TO_PLAY]
    wanted += [person.page.get_by_role("link", name="Today’s sheet"), choice(person, SKIRMISH)]
    for width, height in [(568, 320), (320, 568)]:
        await person.page.set_viewport_size({"width": width, "height": height})
        for control in wanted:
            await expect(control).to_be_in_viewport(ratio=1)
    await expect(person.page.locator(".unfinished")).to_be_in_viewport(ratio=1)

    await person.activate(choice(person, BATTLE))
    await person.activate(person.button("Play the bot").first)
    assert await options_played(person, api) == ("bot", "two-bridges", 1)
    await person.sees("Round 1")


async def test_a_chosen_sheet_is_kept_and_the_invited_friend_is_told_its_length(phone, desktop):
    await phone.visit(f"new/punball?map={SECOND}")
    await expect(choice(phone, name_of(SECOND))).to_be_checked()
    assert not WORDS_OF_A_RUN.search(await phone.page.locator("main").inner_text())
    await choice(phone, "By link").check()
    await phone.press("Start")
    await desktop.page.goto(await phone.page.get_by_label("Invite link").input_value())
    await desktop.sees(f"{SKIRMISH}, on {name_of(SECOND)}.")

    await phone.visit()
    friend = phone.button("Invite a friend").first
    await expect(friend).to_have_accessible_description(f"Skirmish: always {name_of(SECOND)}")
    await phone.press("Back to the usual game")
    await expect(friend).to_have_accessible_description(f"Skirmish: {name_of([*skirmishes()][2])}")


async def test_a_wrong_file_gets_every_fault_and_a_puzzle_is_played_alone(phone, api):
    async def load_map(fields):
        await load(phone, "own.json", "application/json", json.dumps(SMALL | fields).encode())

    await phone.visit("new/punball")
    await load_map({"name": "Puzzle", "still": True})
    await phone.sees("Red never moves, so you play it alone.")
    await load_map({"base_hits": 9, "terrain": [disc("rock", 8, 20, 1), disc("tree", 4, 4, 1)]})
    await expect(phone.page.get_by_role("alert").get_by_role("listitem")).to_have_text(
        [
            re.compile("base_hits: this must be from 1 to 4"),
            re.compile(r"units\[0\].* overlaps the rock .* 8.0 across, 20.0 down"),
            re.compile(r"units\[3\].* overlaps the tree .* 4.0 across, 4.0 down"),
        ]
    )
    await inspect(phone)
    await expect(choice(phone, "Puzzle")).to_be_checked()
    await expect(choice(phone, "Alone")).to_be_checked()
    await phone.press("Start")
    assert await options_played(phone, api) == ("solo", "custom", 1)
    await phone.visit()
    await phone.activate(phone.button("Two on one screen").first)
    assert await options_played(phone, api) == ("local", FIRST, 1)
    phone.ignore_errors("400")

"""Around a match under way: the banner and its notices, the menu, and sharing."""

import re

from playwright.async_api import expect

from tests.support.friends import friends
from tests.support.maps import DUEL
from tests.support.paperballs import place
from tests.support.shortcuts import LAST_STAND, force_state

SMALL_SCREENS = [{"width": 320, "height": 568}, {"width": 568, "height": 320}]
CUT_SHORT = """() => [...document.querySelectorAll(".banner *")]
    .filter((e) => !e.closest(".unseen, svg") && e.scrollWidth > e.clientWidth + 1)
    .map((e) => e.textContent)"""


async def press_all(person, *buttons):
    for button in buttons:
        await person.press(button)


async def test_offline_each_action_is_named_and_the_side_that_was_asked_resigns(flaky, seat):
    relay, person = flaky
    _, socket = await seat(person, map=DUEL, timing="off")
    await person.select((10, 20), "Strike")
    relay.flowing.clear()
    await person.shoot((10, 20), (5, 20))
    await press_all(person, "Menu", "Resign")
    await person.sees("Resign for Blue?")
    await person.press("Yes, resign")
    await expect(person.button("Keep playing")).to_be_hidden()
    await person.sees("Your stroke is on its way… Your resignation is on its way…")
    await expect(person.page.get_by_text("on its way")).to_have_count(1)
    await person.press("Menu")
    await expect(person.button("Resign")).to_be_hidden()
    relay.flowing.set()
    await socket.until(lambda s: s.state["status"] == "over")
    assert (socket.seq, socket.state["result"]) == (2, {"reason": "resign", "winner": 1})


async def test_the_question_closes_when_the_other_of_two_sams_resigns(desktop, api):
    room, _, guest = await friends(api, "paperballs", names=("Sam", "Sam"))
    await desktop.enter(room, room.token)
    await press_all(desktop, "Menu", "Resign")
    await guest.play({"do": "resign"})
    await expect(desktop.page.get_by_role("dialog")).to_be_hidden()
    await desktop.sees("Sam (Red) resigned")


async def test_the_menu_keeps_a_typed_name_but_does_not_remember_a_refused_one(desktop, seat):
    _, socket = await seat(desktop, "bot", "paperballs")
    field = desktop.page.get_by_label("Your name")
    for name, leave in [("Ann", ["Escape"]), ("Bo", ["Shift+Tab", "Escape"])]:
        await desktop.press("Menu")
        await field.fill(name)
        await desktop.keys(*leave)
        await desktop.headline(f"Your turn, {name}")
        await expect(desktop.page.locator(".square button[tabindex='0']")).to_be_focused()

    await desktop.press("Menu")
    await field.fill("A\u202eB")
    await desktop.keys("Escape")
    await expect(desktop.button("Dismiss")).to_be_visible()
    await desktop.keys("Enter")
    await socket.until(lambda s: "0" in "".join(s.state["board"]))
    await expect(desktop.button("Dismiss")).to_be_hidden()
    await desktop.visit("new/paperballs")
    await expect(field).to_have_value("Bo")


async def test_a_name_typed_just_before_leaving_is_remembered(flaky, seat):
    relay, person = flaky
    _, socket = await seat(person, "bot", "paperballs")
    relay.go_down()
    await person.press("Menu")
    await person.page.get_by_label("Your name").fill("Ann")
    await person.activate(person.page.get_by_role("link", name="Home"))
    relay.come_up()
    await socket.until(lambda s: s.state["names"][0] == "Ann")
    await person.visit("new/paperballs")
    await expect(person.page.get_by_label("Your name")).to_have_value("Ann")


async def test_the_rules_lead_back_to_the_game(phone, seat):
    await seat(phone, "local", "paperballs")
    await phone.press("Menu")
    await phone.activate(phone.page.get_by_role("link", name="Rules and keys"))
    await expect(phone.page).to_have_url(re.compile("rules/paperballs"))
    await phone.press("Back")
    await phone.headline("Blue’s turn")


async def test_a_notice_neither_covers_the_board_nor_moves_it(phone, api):
    room, host, guest = await friends(api, "paperballs", size=7)
    await host.play(place(0, 0))
    await phone.page.set_viewport_size(SMALL_SCREENS[1])
    await phone.enter(room, room.token)
    board = await phone.page.locator(".square").bounding_box()
    guest.cut()
    await phone.sees("Bo is away")
    notice = await phone.page.locator(".notice p").bounding_box()
    assert notice["y"] + notice["height"] <= board["y"]
    assert await phone.page.locator(".square").bounding_box() == board


async def test_small_screens_show_a_whole_banner_and_a_won_run_can_be_ended(site, phone, seat):
    await seat(phone, "friend", "paperballs", size=7, line=4)
    for screen in SMALL_SCREENS:
        await phone.page.set_viewport_size(screen)
        assert await phone.page.evaluate(CUT_SHORT) == []

    room, socket = await seat(phone, "bot")
    await force_state(site.redis.url, room, units=LAST_STAND, round=3, scores=(6000, 6000))
    await phone.sees("Round 3")
    await phone.strike((10, 33), (18, 33))
    for screen in SMALL_SCREENS:
        await phone.page.set_viewport_size(screen)
        for button in ("Bank", "Continue", "Replay"):
            await expect(phone.button(button)).to_be_in_viewport(ratio=1)
        assert await phone.page.evaluate(CUT_SHORT) == []

    await phone.press("Menu")
    await expect(phone.button("Resign")).to_be_hidden()
    await phone.activate(phone.page.get_by_role("dialog").get_by_text("End the run"))
    await phone.press("Yes, end it")
    await socket.until(lambda s: s.state["status"] == "over")
    await expect(phone.button("Rematch")).to_be_in_viewport(ratio=1)
    await phone.headline("You win!")


async def test_the_private_link_is_set_apart_and_carries_the_invite(desktop, phone, api):
    room = await api.create("friend", "paperballs", "Ann")
    await desktop.page.add_init_script("navigator.share = async () => {}")
    await desktop.enter(room, f"{room.token}&invite={room.invite}")
    await desktop.press("Share")
    await desktop.activate(desktop.page.get_by_text("Carry on in another browser"))
    watch, private = (
        desktop.page.locator("dialog .link-box", has_text=words)
        for words in ("Anyone can watch", "Private link")
    )
    await desktop.activate(watch.get_by_role("button", name="Copy"))
    await expect(watch).to_contain_text("Copied")
    await desktop.activate(private.get_by_role("button", name="Copy"))
    await expect(watch).not_to_contain_text("Copied")
    await expect(private).to_contain_text("Paste it only in a browser of your own")
    await expect(private.get_by_role("button", name="Send")).to_have_count(0)

    await phone.page.goto(await watch.get_by_role("textbox").input_value())
    await phone.sees("To play, ask Ann for the invite link")
    await phone.visit()
    await phone.page.goto(await private.get_by_role("textbox").input_value())
    await expect(phone.page.get_by_label("Invite link")).to_have_value(re.compile(room.invite))

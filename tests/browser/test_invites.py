"""An invite is kept until it is used, and a link that gives no seat says why."""

import pytest
from playwright.async_api import expect

from tests.browser.test_pages import inspect
from tests.support.client import eventually
from tests.support.maps import DUEL
from tests.support.shortcuts import block_storage


@pytest.fixture
async def room(api):
    """Ann waits for a guest, who will have the first turn."""
    return await api.create("friend", "paperballs", "Ann", first=1)


def invite_to(room):
    return f"r/{room.room}#invite={room.invite}"


@pytest.mark.parametrize("storage", ["working", "blocked"])
async def test_an_invite_outlives_a_failed_join_just_watching_and_reloads(phone, room, storage):
    if storage == "blocked":
        await block_storage(phone)
    await phone.page.route("**/join", lambda route: route.abort(), times=1)
    await phone.visit(invite_to(room))
    await phone.press("Join")
    await phone.sees("cannot be reached")
    await phone.page.reload()
    await phone.press("Just watch")
    await phone.page.reload()
    await phone.press("Join after all")
    await phone.press("Join")
    await phone.headline("Your turn")
    phone.ignore_errors("net::")


async def test_a_seat_whose_answer_was_lost_is_found_again_by_the_home_page(phone, room):
    async def lose_the_answer(route):
        await phone.page.goto("about:blank")
        await phone.context.request.post(route.request.url, data=route.request.post_data_json)
        lost.append(route)

    lost = []
    await phone.page.route("**/join", lose_the_answer, times=1)
    await phone.visit(invite_to(room))
    await phone.press("Join")
    await eventually(lambda: lost)
    await phone.visit()
    await phone.activate(phone.page.get_by_role("link", name="your turn"))
    await phone.headline("Your turn")


async def test_two_tabs_that_join_at_once_share_one_seat(phone, room):
    held = []
    await phone.context.route("**/join", lambda route: held.append(route), times=2)
    tabs = [phone.page, await phone.context.new_page(), await phone.context.new_page()]
    for tab in tabs:
        await tab.goto(f"{phone.url}/{invite_to(room)}")
    for tab in tabs[:2]:
        await tab.get_by_role("button", name="Join").click()
    await eventually(lambda: len(held) == 2)
    for route in held:
        await route.continue_()
    for tab in tabs:
        await expect(tab.locator("h1")).to_contain_text("Your turn")
    await phone.visit("rules/paperballs")
    await phone.enter(room)
    await phone.headline("Your turn")


async def test_a_host_keeps_the_invite_without_storage_and_by_the_private_link(phone, new_person):
    await block_storage(phone)
    await phone.visit()
    await phone.activate(phone.button("Invite a friend").last)
    link = await phone.page.get_by_label("Invite link").input_value()
    await phone.page.reload()
    await expect(phone.page.get_by_label("Invite link")).to_have_value(link)
    await phone.press("Share")
    elsewhere = await new_person()
    await elsewhere.page.goto(await phone.page.get_by_label("Private link").input_value())
    await expect(elsewhere.page.get_by_label("Invite link")).to_have_value(link)


async def test_a_host_may_play_against_themselves_in_another_tab(phone, room):
    await phone.enter(room, room.token)
    await phone.sees("Waiting for a friend")
    guest = await phone.context.new_page()
    await guest.goto(f"{phone.url}/{invite_to(room)}")
    await expect(guest.locator("h1")).to_have_text("You are invited")
    await expect(guest.get_by_text("This is your own invite")).to_be_visible()
    await guest.get_by_role("button", name="Join").click()
    await expect(guest.locator("h1")).to_contain_text("Your turn")
    await phone.page.reload()
    await phone.headline("Red’s turn")


async def test_enter_joins_under_the_typed_name_which_a_reload_keeps(desktop, room):
    await desktop.visit(invite_to(room))
    name = desktop.page.get_by_label("Your name")
    await name.fill("B\N{RIGHT-TO-LEFT OVERRIDE}o")
    await desktop.page.reload()
    await name.press("Enter")
    await desktop.headline("Your turn, Bo")


async def test_a_link_that_gives_no_seat_says_why_and_what_to_do(phone, room, api):
    await phone.visit(invite_to(room)[:-4])
    await phone.press("Join")
    await phone.sees("Ask for the link again")
    await phone.sees("ask Ann for the invite link")
    await api.join(room)
    await phone.visit(invite_to(room))
    await phone.sees("The seat is taken")
    await phone.page.reload()
    await phone.sees("ask for a new invite")
    phone.ignore_errors("403")


async def test_a_damaged_invite_does_not_replace_a_good_one(phone, room):
    for link in (invite_to(room), "rules/paperballs", invite_to(room)[:-4]):
        await phone.visit(link)
    await phone.press("Join")
    await phone.headline("Your turn")
    phone.ignore_errors("403")


async def test_a_link_works_as_chat_apps_pass_it_on(phone, room):
    await phone.visit(invite_to(room).upper().replace("#", "%23") + ").?fbclid=IwAR0x")
    await phone.press("Join")
    await phone.headline("Your turn")
    assert phone.page.url == f"{phone.url}/r/{room.room}"


async def test_a_newcomer_is_told_the_game_and_offered_its_lesson_first(phone, api):
    room = await api.create("friend", "punball", "Ann", map=DUEL)
    await phone.visit(invite_to(room))
    await phone.sees("Ann invites you to play Punball")
    await inspect(phone)
    await phone.press("New? Try a quick lesson")
    await expect(phone.button("Skip")).to_be_visible()
    await phone.page.reload()
    await expect(phone.button("Skip")).to_be_visible()
    await phone.page.go_back()
    await phone.press("New? Try a quick lesson")
    await phone.press("Skip")
    await expect(phone.button("Join")).to_be_visible()
    await expect(phone.button("New? Try a quick lesson")).to_be_hidden()
    assert (await api.position(room))["state"]["status"] == "waiting"

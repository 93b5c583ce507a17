"""The set-up page, and what the home page's buttons make of its choices."""

import json

from playwright.async_api import expect

from tests.browser.test_pages import inspect
from tests.support.maps import DUEL

MOST_ELEMENTS = 400
"""Ten sheets drawn in full have ten times as many, and hold up the page."""


def choice(person, name):
    return person.page.get_by_role("radio", name=name, exact=True)


async def load(person, name, mime_type, content):
    file = {"name": name, "mimeType": mime_type, "buffer": content}
    await person.page.get_by_label("Load a map file").set_input_files(file)


async def test_the_home_pages_buttons_say_what_they_start(phone, api):
    await phone.visit("new/punball")
    for name in ("Old Town", "Relaxed"):
        await choice(phone, name).check()
    await phone.page.get_by_label("Your name").fill("\u202eAnn")
    await phone.keys("Enter")
    await phone.headline("Your turn, Ann")

    await phone.visit()
    bot, friend = phone.button("Play the bot").first, phone.button("Invite a friend").first
    await expect(bot).to_have_accessible_description("Old Town, relaxed timing, unranked")
    await expect(friend).to_have_accessible_description("Old Town, relaxed timing")
    await phone.sees("unranked")
    await inspect(phone)
    await phone.press("Back to the usual game")
    await expect(bot).to_have_accessible_description("")
    await phone.activate(bot)
    await phone.headline("Your turn, Ann")
    state = (await api.get(f"/api/rooms/{phone.room_id}"))["state"]
    assert state["options"] == {"map": "two-bridges", "timing": "classic", "round": 1}


async def test_options_that_were_stored_before_there_were_skirmishes_start_a_battle(phone):
    stored = {"format": 1, "value": {"punball": {"map": "old-town", "timing": "off"}}}
    await phone.page.add_init_script(f"localStorage['punball:/options'] = '{json.dumps(stored)}'")
    await phone.visit("new/punball")
    for name in ("Battle, about 20 minutes", "Old Town", "Off"):
        await expect(choice(phone, name)).to_be_checked()
    await phone.visit()
    await phone.activate(phone.button("Two on one screen").first)
    await expect(phone.page.locator(".caption")).to_have_text("Old Town")


async def test_choices_outlast_a_reload_back_and_another_visit(phone):
    await phone.visit("new/punball")
    await load(phone, "own.json", "text/plain", json.dumps({**DUEL, "name": "Mine"}).encode())
    await phone.sees("Mine")
    for name in ("Two here", "Off"):
        await choice(phone, name).check()

    async def all_is_kept():
        for name in ("Two here", "Off", "Mine"):
            await expect(choice(phone, name)).to_be_checked()

    await phone.page.reload()
    await all_is_kept()
    for name in ("Old Town", "Mine"):
        await choice(phone, name).check()
    await phone.press("Start")
    await phone.headline("Blue’s turn")
    await phone.page.go_back()
    await all_is_kept()
    await phone.visit()
    await phone.activate(phone.page.get_by_role("link", name="Choose a map"))
    await all_is_kept()


async def test_an_error_is_in_a_players_words_and_goes_with_the_next_choice(phone):
    await phone.visit("new/punball")
    await load(phone, "holiday.jpg", "image/jpeg", b"\xff\xd8" * 400_000)
    await phone.sees("That is a picture, not a map.")
    await choice(phone, "Old Town").check()
    await expect(phone.page.get_by_role("alert")).to_have_count(0)

    await phone.page.route("**/api/rooms", lambda route: route.abort())
    await phone.press("Start")
    await phone.sees("cannot be reached")
    await choice(phone, "By link").check()
    await expect(phone.page.get_by_role("alert")).to_have_count(0)
    phone.ignore_errors("ERR_FAILED")


async def test_the_maps_come_once_the_server_does_and_are_cheap_to_draw(phone):
    await phone.page.route("**/api/maps", lambda route: route.abort())
    await phone.visit("new/punball")
    await phone.sees("cannot be reached")
    await phone.page.unroute("**/api/maps")
    await expect(phone.page.locator(":not(.blank).thumbnail > svg")).to_have_count(10)
    await expect(phone.page.get_by_role("alert")).to_have_count(0)
    assert await phone.page.locator("main *").count() < MOST_ELEMENTS
    phone.ignore_errors("ERR_FAILED")

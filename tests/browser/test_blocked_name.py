"""A name that the site blocks is refused beside its field, and then forgotten."""

import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE
from tests.support.pairing import Party
from tests.support.shortcuts import LAST_STAND, force_state


@pytest.fixture(scope="module")
def strict(site, module_pool, tmp_path_factory):
    (file := tmp_path_factory.mktemp("words") / "words.txt").write_text("ninny\n")
    return module_pool.web(site.redis.url, "--blocked-words", file)


@pytest.fixture
async def person(strict, new_person):
    person = await new_person(PHONE, strict.url)
    yield person
    person.ignore_errors("status of 400")


async def is_refused(person, button):
    field = person.page.get_by_label("Your name")
    await field.fill("A Ninny")
    await person.press(button)
    message = field.locator("xpath=ancestor::form").get_by_role("alert")
    await expect(message).to_have_text(
        "That name holds a word that is not allowed here. Choose another."
    )
    await expect(message).to_be_in_viewport()
    await expect(field).to_have_value("A Ninny")
    assert "Ninny" not in await person.page.evaluate("JSON.stringify(localStorage)")
    return field


async def test_at_set_up_and_in_the_menu(person):
    await person.visit("new/punball")
    field = await is_refused(person, "Start")
    await field.fill("Ann")
    await person.press("Start")
    await person.headline("Your turn, Ann")
    await person.press("Menu")
    await is_refused(person, "Save")
    await person.visit("new/punball")
    await expect(field).to_have_value("Ann")


async def test_at_an_invitation_a_party_and_the_bank(person, api, site):
    room = await api.create("friend", "paperballs")
    await person.visit(f"r/{room.room}#invite={room.invite}")
    await is_refused(person, "Join")
    await person.visit(f"p/{(await Party.create(api)).code}")
    await is_refused(person, "Join")
    await person.enter(run := await api.create("bot"), run.token)
    await force_state(site.redis.url, run, units=LAST_STAND)
    await person.strike((10, 33), (18, 33))
    await is_refused(person, "Save")


async def test_one_that_was_remembered_does_not_stop_a_game_at_one_tap(person):
    await person.visit("new/paperballs")
    await person.page.get_by_label("Your name").fill("Ninny")
    await person.visit()
    await person.activate(person.button("Play the bot").last)
    await expect(person.page.locator(".banner")).to_be_visible()
    assert "Ninny" not in await person.page.evaluate("JSON.stringify(localStorage)")

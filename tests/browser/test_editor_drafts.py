"""Whatever goes wrong, a draft is not lost."""

import json

from playwright.async_api import expect

from tests.browser.test_pages import inspect
from tests.support.browser import PHONE
from tests.support.editor import (
    RIVER,
    drafts,
    draw,
    from_menu,
    is_judged,
    kinds,
    load,
    saved_file,
    shows_map,
    tap,
)
from tests.support.maps import DUEL, box, sketch

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); },
})"""
COPY_DRAFT = """(copies) => {
    const key = Object.keys(localStorage).find((key) => key.includes("draft/"));
    const { format, value } = JSON.parse(localStorage[key]);
    for (let n = 0; n < copies; n++) {
        const copy = { ...value, id: value.id + n, changedAt: 1 };
        localStorage[key + n] = JSON.stringify({ format, value: copy });
    }
}"""


async def begin(person):
    await person.visit("editor")
    await draw(person, *RIVER)
    return await saved_file(person)


async def test_a_draft_outlasts_a_reload_and_is_drawn_on_in_two_tabs(phone):
    await begin(phone)
    await phone.page.reload()
    await phone.press("Woods")
    other = await phone.another_tab()
    await other.visit("editor")
    await other.press("Rocks")
    await tap(other, (3, 9))
    await phone.page.bring_to_front()
    await expect(phone.button("Undo")).to_be_enabled()
    await tap(phone, (3, 18))
    await other.page.bring_to_front()
    assert kinds((await saved_file(other))["terrain"]) == ["water", "rock", "tree"]
    assert len(await drafts(phone)) == 1


async def test_a_draft_outlasts_other_maps_dead_links_and_being_offline(phone):
    mine = await begin(phone)
    for link, reason in [
        ("from=shared-aaaaaaaaaaaaaa", "This map is gone"),
        ("from=daily-2001-01-01", "no sheet for that day"),
        ("room=aaaaaaaaaaaaaaaaaaaa", "This game is gone"),
    ]:
        await phone.visit(f"editor?{link}")
        await phone.sees(reason)
        await phone.press("Go to my draft")
    assert await saved_file(phone) == mine

    await phone.visit("editor?from=old-town")
    await shows_map(phone, "Old Town")
    await phone.page.reload()
    await shows_map(phone, "Old Town")
    await phone.context.set_offline(True)
    await from_menu(phone, "Mirror Red’s half to Blue")
    await phone.press("Share")
    await phone.sees("cannot be reached")
    await phone.keys("Escape")
    await from_menu(phone, "Open a map")
    await inspect(phone)
    await load(phone, DUEL)
    await shows_map(phone, "Sketch")
    await from_menu(phone, "Open a map")
    await phone.activate(phone.page.get_by_role("button", name="My map").first)
    assert await saved_file(phone) == mine
    assert [draft["name"] for draft in await drafts(phone)] == ["Old Town", "My map"]
    phone.ignore_errors("404|DISCONNECTED")


async def test_a_wrong_file_gets_every_fault_and_opens_to_be_mended(desktop):
    mine = await begin(desktop)
    await desktop.press("Open a map")
    await load(desktop, b'{"format": 1,\n "name": "x",,}')
    await desktop.sees("line 2, column 14: a stray comma.")
    await expect(desktop.button("Open it and mend it")).to_have_count(0)

    wrong = sketch(box("water", 8, 8, 12, 12), t1=(10, 10), s1=(5, 20), T1=(18, 15), B1=(20, 5))
    await load(desktop, json.dumps(wrong).encode("utf-16"))
    await desktop.sees("units[0].at: t1 is in water")
    await desktop.sees("units[3].at: the boat B1 is not on water.")
    await desktop.press("Open it and mend it")
    await expect(desktop.page.locator(".fault-marks > g")).to_have_count(2)
    await desktop.press("Erase")
    for place in [(10, 10), (20, 5)]:
        await tap(desktop, place)
    await is_judged(desktop, "sound")
    assert await drafts(desktop) == [{**wrong, "units": wrong["units"][1:3]}, mine]
    desktop.ignore_errors("400")


async def test_a_full_store_says_so_and_the_map_can_still_be_saved(
    empty_site, pool, client_of, new_person
):
    url = pool.web(empty_site.redis.url, "--max-rooms", "1").url
    await client_of(url).share(DUEL)
    phone = await new_person(PHONE, url)
    mine = await begin(phone)
    await phone.press("Share")
    await phone.sees("no room for another shared map")
    await expect(phone.button("Save file")).to_be_visible()
    await phone.page.reload()
    assert await saved_file(phone) == mine
    phone.ignore_errors("503")


async def test_with_storage_blocked_the_tab_keeps_its_drafts_and_says_so(phone):
    await phone.page.add_init_script(BLOCK_STORAGE)
    mine = await begin(phone)
    await phone.sees("will not keep your draft")
    await from_menu(phone, "Open a map")
    await load(phone, DUEL)
    await shows_map(phone, "Sketch")
    await phone.page.reload()
    await from_menu(phone, "Open a map")
    await phone.activate(phone.page.get_by_role("button", name="My map").first)
    assert await saved_file(phone) == mine


async def test_no_draft_is_thrown_away_to_make_room_for_another(desktop):
    await begin(desktop)
    await desktop.page.evaluate(COPY_DRAFT, 29)
    await desktop.visit("editor?from=old-town")
    await desktop.sees("at most 30 drafts")
    await desktop.press("Go to my draft")
    await desktop.press("Open a map")
    await desktop.activate(desktop.button("Throw away My map").first)
    assert len(await drafts(desktop)) == 30
    await desktop.press("For good? My map")
    await desktop.press("Blank page")
    assert (await saved_file(desktop))["terrain"] == []
    assert len(await drafts(desktop)) == 29

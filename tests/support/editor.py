"""A person at the map editor."""

import json
from pathlib import Path

from playwright.async_api import expect

RIVER = [(0.5, 14), (4, 13), (9, 14), (14, 15), (17.5, 14)]
"""Across the middle of a blank page."""

_DRAFTS = """() => Object.keys(localStorage)
    .filter((key) => key.includes("draft/"))
    .map((key) => JSON.parse(localStorage[key]).value)
    .sort((a, b) => b.changedAt - a.changedAt)
    .map((draft) => draft.map)"""


async def draw(person, *points):
    """One stroke through these points of the sheet."""
    first, *rest = await person.on_screen(*points)
    await person.pointer("down", first)
    for point in rest:
        await person.pointer("move", point)
    await person.pointer("up", rest[-1])


async def tap(person, point):
    await person.tap(*await person.on_screen(point))


async def from_menu(person, name):
    await person.press("Menu")
    await person.activate(person.page.get_by_role("dialog").get_by_role("button", name=name))


async def load(person, content):
    """The dialog "Open a map" must be open."""
    raw = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": "map.json", "mimeType": "application/json", "buffer": raw}
    await person.page.locator("dialog input[type=file]").set_input_files(file)


async def drafts(person):
    """The maps in the browser's storage, the last changed first."""
    return await person.page.evaluate(_DRAFTS)


async def saved_file(person):
    """The map that is open, as the editor saves it."""
    async with person.page.expect_download() as download:
        await from_menu(person, "Save file")
    await person.keys("Escape")
    return json.loads(Path(await (await download.value).path()).read_bytes())


def kinds(pieces):
    return [piece["kind"] for piece in pieces]


async def is_judged(person, status):
    await expect(person.page.locator(".editor-status")).to_have_attribute("data-check", status)


async def shows_map(person, name):
    await expect(person.page.locator(".map-name")).to_have_text(name)

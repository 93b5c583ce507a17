"""How a person's name is drawn."""

import pytest
from playwright.async_api import expect

from tests.support.friends import friends

ROOM_BELOW = """(names) => names.map((name) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const {fontSize, fontFamily} = getComputedStyle(name);
    pen.font = `${fontSize} ${fontFamily}`;
    const ink = pen.measureText(name.textContent);
    const text = new Range();
    text.selectNodeContents(name);
    const baseline = text.getBoundingClientRect().bottom - ink.fontBoundingBoxDescent;
    let edge = Infinity;
    for (let box = name; box !== document.body; box = box.parentElement) {
        const {overflowY, clipPath} = getComputedStyle(box);
        const {bottom} = box.getBoundingClientRect();
        const insets = clipPath.match(/-?[\\d.]+/g);
        if (insets) edge = Math.min(edge, bottom - (insets[2] ?? insets[0]));
        if (overflowY !== "visible") edge = Math.min(edge, bottom);
    }
    return (edge - baseline - ink.actualBoundingBoxDescent) / parseFloat(fontSize);
})"""
"""For each name, how far below its lowest letter it is cut off, in em."""


@pytest.mark.parametrize("screen", ["inbox", "result"])
async def test_a_name_keeps_its_tails_and_little_more(phone, api, screen):
    room, _, guest = await friends(api, "paperballs")
    await guest.play({"do": "name", "name": "Peggy"})
    await phone.enter(room, room.token)
    if screen == "inbox":
        await phone.visit()
    else:
        await guest.play({"do": "resign"})
        await phone.sees("Peggy resigned")
    names = phone.page.locator("main .name").filter(has_text="Peggy", visible=True)
    await expect(names.first).to_be_visible()
    await phone.page.evaluate("document.fonts.ready")
    spare = await names.evaluate_all(ROOM_BELOW)
    assert min(spare) >= 0
    assert max(spare) < 0.5

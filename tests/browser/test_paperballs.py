import re

import pytest
from playwright.async_api import expect


def point(person, column, row):
    return person.page.get_by_role("button", name=f"column {column + 1}, row {row + 1}:")


async def middle(person, *spot):
    box = await point(person, *spot).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def test_a_game_by_tap_and_drag_with_a_spectator(person, new_person, seat):
    room, _ = await seat(person, "local", "paperballs", size=3, diagonals="main")
    watcher = await new_person()
    await watcher.enter(room)
    for placed, spot in enumerate([(0, 0), (1, 0), (1, 1), (0, 1), (2, 1), (2, 2)]):
        pile = f"{['Blue', 'Red'][placed % 2]} has {3 - placed // 2} to place"
        await expect(person.page.get_by_role("img", name=pile)).to_be_visible()
        await person.headline("Red’s" if placed % 2 else "Blue’s")
        await person.activate(point(person, *spot))
    await person.sees("Slide a ball")
    await person.activate(point(person, 2, 1))
    await expect(person.page.locator(".target")).to_have_count(1)
    await person.activate(point(person, 1, 2))
    await person.sees("slides along one line")
    await person.activate(point(person, 2, 0))
    await person.headline("Red’s turn")
    await person.drag(await middle(person, 2, 2), await middle(person, 1, 2))
    await person.headline("Blue’s turn")
    await person.drag(await middle(person, 0, 0), await middle(person, 2, 2))
    await expect(point(person, 0, 0)).to_have_accessible_name(re.compile("Blue’s ball"))
    for start, to, then in [
        ((1, 1), (0, 2), "Red’s"),
        ((1, 2), (2, 2), "Blue’s"),
        ((0, 0), (1, 1), "Blue wins"),
    ]:
        await person.drag(await middle(person, *start), await middle(person, *to))
        await person.headline(then)
    await expect(watcher.page.locator(".winning")).to_be_attached()
    await watcher.heard("Blue slides from column 1, row 1 to column 2, row 2")

    async with person.page.expect_download() as saving:
        await person.press("Save picture")
    assert (await saving.value).suggested_filename == "paperballs.png"
    await watcher.press("Replay")
    await expect(watcher.page.get_by_role("slider")).to_have_value("11")
    await person.press("Rematch")
    await watcher.headline("Red’s turn")
    await expect(watcher.page.locator(".square .ball")).to_have_count(0)


@pytest.mark.animated
async def test_a_game_against_hard_by_keyboard_with_a_reload_and_a_spectator(desktop, new_person):
    await desktop.visit("new/paperballs")
    await desktop.sees("Best play is not known")
    await desktop.page.get_by_role("radio", name="3").first.check()
    await desktop.sees("this board is a draw")
    for choice in ("None", "Hard"):
        await desktop.page.get_by_role("radio", name=choice).check()
    await desktop.sees("the side that starts wins")
    await expect(desktop.page.get_by_role("radio", name="The bot")).to_have_count(2)
    await desktop.page.get_by_role("radio", name="The bot").last.check()
    await desktop.press("Start")
    await desktop.headline("Your turn")
    await (watcher := await new_person()).visit(f"r/{desktop.room_id}")
    await desktop.page.reload()
    await desktop.headline("Your turn")
    await desktop.keys("Tab", "Tab", "Tab")

    async def pick(pattern, skip=0):
        labels = await desktop.page.locator(".square button").evaluate_all(
            "b => b.map(b => b.ariaLabel)"
        )
        found = [n for n, label in enumerate(labels) if pattern in label][skip:]
        if found:
            moves = ["ArrowUp", "ArrowLeft"] * 2 + ["ArrowRight"] * (found[0] % 3)
            await desktop.keys(*moves, *["ArrowDown"] * (found[0] // 3), "Enter")
        return found

    while "wins" not in await desktop.page.locator("h1").inner_text():
        async with desktop.briefly_sees("h1", "The bot"):
            if await desktop.page.get_by_text("Place a ball").count():
                await pick("empty")
            else:
                for ball in range(3):
                    if await pick("Blue", ball) and await pick("can slide here"):
                        break
        await desktop.headline(re.compile("Your turn|wins"))
    await watcher.headline("The bot wins!")

"""Paperballs on the page: whole games, each way to make a move, and what is said beside the board."""

import re

import pytest
from playwright.async_api import expect

from punball.engine.paperballs.figures import MOST_SLIDES
from tests.support.browser import PHONE
from tests.support.paperballs import place, slide
from tests.support.shortcuts import force_state

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
SEVEN_BY_SEVEN = ("0000...", "00.....", ".......", "...0...", ".......", "111....", "1111...")
"""All the balls are down, and the one in the middle can slide every way."""


def point(person, column, row):
    return person.page.get_by_role("button", name=f"column {column + 1}, row {row + 1}:")


async def middle(person, *spot):
    box = await point(person, *spot).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def overlaps_the_board(person, words):
    text = await person.page.locator("main").get_by_text(words).first.bounding_box()
    board = await person.page.locator(".square").bounding_box()
    return all(
        text[start] < board[start] + board[size] and board[start] < text[start] + text[size]
        for start, size in [("x", "width"), ("y", "height")]
    )


@pytest.fixture
def sliding(site, api):
    """Sits a person at `SEVEN_BY_SEVEN`. Returns a socket that holds their seat too."""

    async def sliding(person, **fields):
        room = await api.create("local", "paperballs", size=7)
        await force_state(site.redis.url, room, board=SEVEN_BY_SEVEN, phase="slide", **fields)
        await person.enter(room, room.token)
        await person.sees("Slide a ball")
        return await api.enter(room, room.token)

    return sliding


async def next_event(socket):
    return (await socket.next("diff"))["events"][0]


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


async def test_a_ball_goes_back_unless_its_drag_is_finished_by_a_mouse(desktop, sliding):
    socket = await sliding(desktop)
    mouse, ball, target = desktop.page.mouse, *[await middle(desktop, x, 3) for x in (3, 4)]

    async def carry(to, button="left"):
        await mouse.move(*ball)
        await mouse.down(button=button)
        await mouse.move(*to, steps=2)

    await carry((ball[0], 790))
    await mouse.up()
    await mouse.move(*target)
    await expect(desktop.page.locator(".dragged")).to_have_count(0)
    for interrupt in (lambda: desktop.keys("Escape"), lambda: mouse.click(*target, button="right")):
        await carry(target)
        await interrupt()
        await mouse.up()
    for button in ("right", "middle"):
        await carry(target, button)
        await mouse.up(button=button)

    await desktop.drag(ball, await middle(desktop, 3, 2))
    assert await next_event(socket) == {"e": "slide", "from": [3, 3], "to": [3, 2]}


async def test_a_slip_a_second_finger_or_a_change_of_mind_plays_nothing(new_person, sliding):
    socket = await sliding(phone := await new_person(SMALL_PHONE))
    (x, y), (right, _) = await middle(phone, 3, 3), await middle(phone, 4, 3)
    gap = right - x
    for path in [
        [[(x + 8, y)], [(x + 25, y)]],
        [[(x, y)], [(right, y)], [(x + 0.45 * gap, y)]],
        [[(x, y)], [(right, y)], [(right, y), (x - gap, y + gap)]],
    ]:
        for last, fingers in zip([[], *path], path, strict=False):
            await phone.pointer("down" if len(fingers) > len(last) else "move", *fingers)
        await phone.pointer("up")

    await phone.drag((x, y), (x - gap, y + 0.55 * gap))
    assert await next_event(socket) == {"e": "slide", "from": [3, 3], "to": [2, 4]}


async def test_a_dragged_ball_passes_over_the_others(desktop, sliding):
    await sliding(desktop)
    await desktop.pointer("down", await middle(desktop, 3, 3))
    await desktop.pointer("move", over := await middle(desktop, 3, 6))
    await expect(desktop.page.locator(".dragged")).to_have_count(1)
    assert await desktop.page.evaluate(
        "([x, y]) => !!document.elementsFromPoint(x, y).find(e => e.matches('path')).closest('.lifted')",
        over,
    )


async def test_a_ball_is_placed_from_the_pile_or_by_a_tap_in_a_cells_corner(phone, seat):
    _, socket = await seat(phone, "local", "paperballs", size=3)
    pile = await phone.page.get_by_role("img", name="Blue has 3").bounding_box()
    start = pile["x"] + pile["width"] / 2, pile["y"] + pile["height"] / 2
    await phone.drag(start, await middle(phone, 0, 1))
    await phone.headline("Red’s turn")
    assert await next_event(socket) == {"e": "place", "at": [0, 1]}
    cell = await point(phone, 2, 2).bounding_box()
    await phone.tap((cell["x"] + 3, cell["y"] + 3))
    assert await next_event(socket) == {"e": "place", "at": [2, 2]}


async def test_a_wrong_drop_is_told_why_beside_the_board_until_the_game_moves_on(
    new_person, sliding
):
    socket = await sliding(phone := await new_person(SMALL_PHONE))
    await phone.drag(await middle(phone, 3, 3), await middle(phone, 5, 3))
    await phone.sees("slides along one line")
    for size in [{"width": 320, "height": 568}, {"width": 568, "height": 320}]:
        await phone.page.set_viewport_size(size)
        await expect(phone.page.locator(".advice")).to_be_in_viewport(ratio=1)
        assert not await overlaps_the_board(phone, "slides along one line")
    await socket.play({"do": "resign"})
    await phone.headline("wins")
    await socket.play({"do": "rematch"})
    await phone.sees("Place a ball")
    await expect(phone.page.locator("main").get_by_text("slides along one line")).to_be_hidden()


async def test_a_notice_hides_no_row_of_a_low_screen(new_person, api):
    phone = await new_person(PHONE | {"viewport": {"width": 568, "height": 320}})
    room = await api.create("friend", "paperballs", size=7, first=1)
    await api.join(room)
    await phone.enter(room, room.token)
    await phone.sees("is away")
    assert not await overlaps_the_board(phone, "is away")
    await expect(phone.page.locator(".square")).to_be_in_viewport(ratio=1)


async def test_a_second_tap_neither_presses_rematch_nor_places_a_ball(new_person, seat, api):
    phone = await new_person(SMALL_PHONE)
    room, _ = await seat(phone, "local", "paperballs", size=3)
    socket = await api.enter(room, room.token)
    for spot in [(1, 0), (0, 0), (1, 1), (0, 1)]:
        await socket.play(place(*spot))
    await expect(point(phone, 0, 1)).to_have_accessible_name(re.compile("Red’s ball"))
    # The card is made taller, so that Rematch comes up under the winning point.
    await phone.page.evaluate(
        """const sheet = new CSSStyleSheet();
        sheet.insertRule(".card .keepsakes { margin-bottom: 50px }");
        document.adoptedStyleSheets = [sheet]"""
    )
    x, y = await middle(phone, 1, 2)
    await phone.double_tap((x, y + 40), phone.sees("Rematch"))
    await phone.sees("The line is complete")
    box = await phone.button("Rematch").bounding_box()
    assert box["y"] < y + 40 < box["y"] + box["height"]

    await phone.double_tap((box["x"] + box["width"] / 2, box["y"] + 4), phone.sees("Place a ball"))
    await phone.activate(point(phone, 2, 0))
    await expect(point(phone, 2, 0)).to_have_accessible_name(re.compile("Red’s ball"))


async def test_a_tap_during_the_bots_pause_only_ends_it(phone, seat):
    await phone.page.add_init_script(
        """const wait = setTimeout;  // The pause of 500 ms lasts a minute.
        setTimeout = (work, ms, ...rest) => wait(work, ms === 500 ? 60_000 : ms, ...rest)"""
    )
    _, socket = await seat(phone, "bot", "paperballs", size=7, level="easy")
    await phone.sees("Place a ball")
    await phone.tap(await middle(phone, 3, 3))
    await next_event(socket)
    answer = (await next_event(socket))["at"]
    first, second = [spot for spot in [(0, 0), (6, 6), (0, 6)] if list(spot) != answer][:2]
    await phone.headline("The bot")
    await expect(phone.page).to_have_title(re.compile("Your turn"))
    await phone.tap(await middle(phone, *first))
    await phone.headline("Your turn")
    await phone.tap(await middle(phone, *second))
    assert await next_event(socket) == {"e": "place", "at": list(second)}


async def test_the_keys_work_at_once_in_a_game_its_replay_and_its_rematch(desktop, seat, api):
    room, _ = await seat(desktop, "local", "paperballs", size=3)
    await desktop.sees("Place a ball")
    await desktop.keys("ArrowLeft", "Enter")
    await expect(point(desktop, 0, 1)).to_have_accessible_name(re.compile("Blue’s ball"))
    await desktop.sees("Arrows move, Enter picks")
    await (await api.enter(room, room.token)).play({"do": "resign"})
    await desktop.button("Replay").press("Enter")
    await expect(desktop.page.get_by_role("slider")).to_be_visible()
    for key, balls in [("ArrowLeft", 0), ("ArrowRight", 1)]:
        await desktop.keys(key)
        await expect(desktop.page.locator(".square .ball")).to_have_count(balls)
    await desktop.keys("Escape")
    await desktop.button("Rematch").press("Enter")
    await desktop.sees("Place a ball")
    await desktop.keys("ArrowUp", "ArrowLeft", "Enter")
    await expect(point(desktop, 0, 0)).to_have_accessible_name(re.compile("Red’s ball"))


async def test_a_move_that_waits_for_the_network_is_drawn_so_even_after_a_reload(phone, seat):
    losing = True

    def lose_moves(page):
        server = page.connect_to_server()
        page.on_message(lambda data: (losing and b"place" in data) or server.send(data))

    await phone.page.route_web_socket(re.compile("/ws/"), lose_moves)
    await seat(phone, "local", "paperballs", size=3)
    await phone.sees("Place a ball")
    await phone.activate(point(phone, 0, 2))
    await expect(point(phone, 0, 2)).to_have_accessible_name(re.compile("waiting to be sent"))
    await phone.page.reload()
    await expect(phone.page.locator(".ball.waiting")).to_be_visible()
    losing = False
    await phone.page.reload()
    await phone.headline("Red’s turn")
    await expect(point(phone, 0, 2)).to_have_accessible_name(re.compile("Blue’s ball"))
    await expect(phone.page.locator(".ball.waiting")).to_have_count(0)


async def test_the_last_slide_is_counted_in_the_singular(phone, sliding):
    await sliding(phone, slides=MOST_SLIDES - 1)
    await phone.sees("A draw in 1 slide.")


async def test_a_draw_by_repetition_is_warned_of(phone, sliding):
    socket = await sliding(phone)
    there = [((3, 3), (4, 3)), ((3, 6), (4, 6))]
    circuit = [slide(*way) for way in there] + [slide(*reversed(way)) for way in there]
    for move in circuit + circuit[:1]:
        await socket.play(move)
    await phone.sees("This position has come up before")
    for move in circuit[1:]:
        await socket.play(move)
    await phone.sees("A slide from here draws")
    await phone.activate(point(phone, 3, 3))
    await expect(phone.page.get_by_role("button", name="for a draw")).to_have_count(1)
    await phone.activate(phone.page.get_by_role("button", name="for a draw"))
    await phone.sees("The same position stood three times")


async def test_the_lines_show_in_forced_colours(new_person, seat):
    person = await new_person(forced_colors="active", color_scheme="dark")
    await seat(person, "local", "paperballs", size=3, diagonals="none")
    (x, y), (right, _) = await middle(person, 0, 1), await middle(person, 1, 1)
    across_a_line = {"x": (x + right) / 2, "y": y - 10, "width": 1, "height": 20}
    greens = await person.page.evaluate(
        """async (png) => {
            const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
            const canvas = new OffscreenCanvas(1, image.height).getContext("2d");
            canvas.drawImage(image, 0, 0);
            return [...canvas.getImageData(0, 0, 1, image.height).data.filter((_, n) => n % 4 === 1)];
        }""",
        list(await person.page.screenshot(clip=across_a_line)),
    )
    assert max(greens) - min(greens) > 100


async def test_set_up_keeps_the_chosen_line_on_every_board_that_it_fits(phone):
    async def choose(group, number):
        await phone.page.get_by_role("group", name=group).get_by_label(number).check()

    await phone.visit("new/paperballs")
    await choose("Points along a side", "6")
    await phone.sees("6 balls each, and 6 in a row")
    await choose("Balls in a winning line", "4")
    for size, line in [("7", 4), ("3", 3), ("5", 4)]:
        await choose("Points along a side", size)
        await phone.sees(f"{size} balls each, and {line} in a row")

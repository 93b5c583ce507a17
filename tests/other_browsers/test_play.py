"""Each game in Firefox and WebKit. Their drivers' timing is loose, so the wind-up is off."""

import pytest

from tests.support.editor import RIVER
from tests.support.maps import DUEL


async def test_punball(visitor, api):
    room = await api.create(map=DUEL, timing="off")
    visitor.visit(f"{api.url}/r/{room.room}#seat={room.token}")
    visitor.shoot("Move", (10, 20), (18, 20))
    visitor.find("button", "Move here")
    visitor.on_screen((10, 20))  # Waits for the camera.
    visitor.screenshot("streak")
    visitor.press("Move here")
    visitor.headline("Red’s turn")
    x, y = (await api.position(room))["state"]["units"]["s1"]["at"]
    assert (x > 11, y) == (True, pytest.approx(20, abs=0.2))

    visitor.reload()
    visitor.shoot("Strike", (18, 15), (10, 15))
    visitor.headline("Blue’s turn")
    assert "t1" not in (await api.position(room))["state"]["units"]
    for button in ("Menu", "Resign", "Yes, resign"):
        visitor.press(button)
    visitor.headline("Red wins!")
    name, ink = visitor.save_picture()
    assert (name, min(ink.values()) > 50) == ("punball.png", True), ink


async def test_paperballs(visitor, api):
    def point(column, row):
        return visitor.middle("button", f"column {column + 1}, row {row + 1}:")

    room = await api.create(game="paperballs", size=3)
    visitor.visit(f"{api.url}/r/{room.room}#seat={room.token}")
    for placed, spot in enumerate([(0, 0), (0, 1), (1, 0), (0, 2), (1, 1), (2, 2)]):
        visitor.headline("Red’s turn" if placed % 2 else "Blue’s turn")
        visitor.drag(point(*spot))
    visitor.headline("Blue’s turn")

    visitor.reload()
    visitor.headline("Blue’s turn")
    visitor.screenshot("reloaded")
    visitor.drag(point(1, 1), point(2, 0))
    visitor.headline("Blue wins!")
    assert (await api.position(room))["state"]["board"] == ["000", "1..", "1.1"]
    name, ink = visitor.save_picture()
    assert (name, min(ink.values()) > 50) == ("paperballs.png", True), ink


def test_a_game_starts_from_home_and_is_listed_there(visitor, site):
    visitor.visit(site.url)
    visitor.find("button", "Invite a friend")
    visitor.screenshot("home")
    visitor.press("Invite a friend")
    invite = visitor.find("input[readonly]").get_property("value")
    visitor.screenshot("invite")
    visitor.visit(site.url)
    visitor.find(f"a[href*='{invite.partition('#')[0][-20:]}']")


def test_a_map_is_drawn_and_tried(visitor, site):
    visitor.visit(f"{site.url}/editor")
    visitor.find(".editor-status[data-check='sound']")
    visitor.drag(*map(visitor.on_screen, RIVER))
    visitor.screenshot("editor")
    visitor.press("Try it")
    visitor.headline("Your turn")
    room = visitor.driver.current_url.partition("/r/")[2][:20]
    terrain = site.nodes[0].get(f"/api/rooms/{room}/map").json()["terrain"]
    assert [piece["kind"] for piece in terrain] == ["water"]


def test_a_missions_solution_is_shown(visitor, site):
    visitor.visit(f"{site.url}/missions/first-shot")
    for button in ("I know how", "Show me"):
        visitor.press(button)
    visitor.find("p", "Tank destroys a tank")

"""An action that could not be sent is delivered later, once, or the player is told."""

from playwright.async_api import expect

from tests.support.maps import DUEL
from tests.support.paperballs import place
from tests.support.shortcuts import block_storage

CORNER = "column 1, row 1:"


async def place_offline(relay, person):
    relay.go_down()
    await person.activate(person.page.get_by_role("button", name=CORNER))
    await person.sees("on its way")


async def close_and_reconnect(relay, person):
    """Leave the site, so that only what is stored can deliver the action."""
    await person.page.goto("about:blank")
    relay.come_up()


async def test_a_stroke_made_offline_keeps_its_grade_and_is_sent_from_any_page(flaky, seat):
    relay, person = flaky
    _, watcher = await seat(person, map=DUEL)
    await person.select((10, 20), "Strike")
    relay.go_down()
    await person.shoot((10, 20), (5, 20))
    await person.sees("on its way")
    await close_and_reconnect(relay, person)
    await person.visit("rules/paperballs")
    diff = await watcher.next("diff")
    assert (diff["seq"], diff["events"][0]["grade"]) == (1, "perfect")


async def test_a_move_made_offline_is_sent_from_home(flaky, seat):
    relay, person = flaky
    _, watcher = await seat(person, game="paperballs")
    await place_offline(relay, person)
    await person.press("Menu")
    await person.activate(person.page.get_by_role("link", name="Home"))
    await expect(person.page).to_have_url(f"{person.url}/")
    relay.come_up()
    assert (await watcher.next("diff"))["events"] == [{"e": "place", "at": [0, 0]}]


async def test_another_tab_shows_a_waiting_move_and_delivers_it(flaky, seat, api):
    relay, person = flaky
    room, _ = await seat(person, game="paperballs")
    other = await person.context.new_page()
    await other.goto(person.page.url)
    await expect(other.locator("h1")).to_contain_text("Blue’s turn")
    await place_offline(relay, person)
    await expect(other.get_by_text("on its way").first).to_be_visible()
    await person.page.close()
    relay.come_up()
    await expect(other.locator("h1")).to_contain_text("Red’s turn")
    await expect(other.get_by_text("on its way")).to_have_count(0)
    assert (await api.position(room))["seq"] == 1


async def test_a_move_outlives_a_reload_where_storage_is_blocked(flaky, seat):
    relay, person = flaky
    await block_storage(person)
    _, watcher = await seat(person, game="paperballs")
    await place_offline(relay, person)
    await close_and_reconnect(relay, person)
    await person.page.go_back()
    assert (await watcher.next("diff"))["events"] == [{"e": "place", "at": [0, 0]}]


async def test_a_stored_resignation_spares_the_rematch_and_the_player_is_told(flaky, seat, api):
    relay, person = flaky
    room, _ = await seat(person, game="paperballs")
    relay.go_down()
    for button in ("Menu", "Resign", "Yes, resign"):
        await person.press(button)
    await person.sees("on its way")
    await close_and_reconnect(relay, person)
    elsewhere = await api.enter(room, room.token)
    await elsewhere.play({"do": "resign"})
    await elsewhere.play({"do": "rematch"})
    await person.enter(room)
    await person.sees("You have not resigned. The game had moved on.")
    assert (await api.position(room))["seq"] == 2


async def test_each_move_that_is_overtaken_is_reported_once(flaky, api):
    relay, person = flaky
    room, elsewhere = await api.sit(game="paperballs")
    await person.enter(room, room.token)
    for spot in [(2, 2), (3, 3)]:
        await place_offline(relay, person)
        await elsewhere.play(place(*spot))
        relay.come_up()
        await person.sees("Your last move was not played. The game had moved on.")
        await expect(person.page.locator("main").get_by_text("had moved on")).to_have_count(1)
        await person.press("Dismiss")


async def test_a_move_that_the_games_end_overtakes_is_reported(flaky, api):
    relay, person = flaky
    room = await api.join(await api.create("friend", "paperballs"))
    await person.enter(room, room.token)
    await place_offline(relay, person)
    await (await api.enter(room, room.guest)).play({"do": "resign"})
    relay.come_up()
    await person.headline("You win!")
    await person.sees("Your last move was not played")

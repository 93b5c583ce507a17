"""A player who comes back is shown the other's last turn, and can see any turn again."""

from playwright.async_api import expect

from tests.support.friends import friends
from tests.support.maps import DUEL, NORTH, WEST, land, move, strike
from tests.support.paperballs import place
from tests.support.shortcuts import set_hidden


async def test_a_missed_strike_is_shown_read_out_and_seen_again(desktop, api):
    room, host, guest = await friends(api, map=DUEL, timing="off")
    await host.play(strike("s1", WEST))
    await desktop.enter(room, room.token)
    await desktop.headline("Bo’s turn")
    await desktop.press("Menu")
    await desktop.activate(desktop.page.get_by_role("link", name="Home"))
    await guest.next("diff")
    await guest.play(strike("T1", WEST))

    async with desktop.briefly_sees(".label", "+120"):
        await desktop.page.go_back()
    await desktop.heard("Bo’s tank T1 fires")
    await desktop.headline("Your turn")
    await expect(desktop.page.locator(".stage")).to_be_focused()
    async with desktop.briefly_sees("h1", "Bo’s last turn"):
        await desktop.press("See again")
    await desktop.headline("Your turn")

    # On a screen this wide, both armies and every turn lie beside the sheet.
    await expect(desktop.page.get_by_role("complementary", name="Armies")).to_contain_text("Bo 120")
    turns = desktop.page.get_by_role("complementary", name="Turns").get_by_role("button")
    await expect(turns).to_have_count(2)
    async with desktop.briefly_sees("h1", "Ann’s last turn"):
        await desktop.activate(turns.first)
    await desktop.keys("Escape")
    await desktop.headline("Your turn")

    await desktop.page.reload()
    await desktop.heard("Your turn")
    await expect(desktop.page.get_by_role("log")).not_to_contain_text("While you were away")


async def test_a_move_missed_while_offline_is_shown_as_its_streak_and_its_landing(flaky, api):
    relay, person = flaky
    room, host, guest = await friends(api, map=DUEL, timing="off")
    await host.play(strike("s1", WEST))
    await person.enter(room, room.token)
    await person.headline("Bo’s turn")
    relay.flowing.clear()
    relay.cut()
    await guest.next("diff")
    await guest.play(move("T1", NORTH))
    await guest.play(land(2))
    relay.flowing.set()
    await person.heard("While you were away:Bo’s tank T1 draws a streak")
    await person.heard("moves 2")
    await person.headline("Your turn")


async def test_a_ball_placed_while_the_tab_was_hidden_is_shown_when_it_is_back(phone, api):
    room, host, guest = await friends(api, "paperballs")
    await host.play(place(0, 0))
    await phone.enter(room, room.token)
    await expect(phone.button("See again")).to_be_disabled()
    await set_hidden(phone, True)
    await guest.next("diff")
    await guest.play(place(1, 1))
    await expect(phone.page).to_have_title("Your turn, Ann · Paperballs")
    async with phone.briefly_sees("h1", "Bo’s last turn"):
        await set_hidden(phone, False)
    await phone.heard("While you were away:Bo places a ball at column 2, row 2")
    await phone.headline("Your turn")


async def test_a_shared_screen_does_not_turn_round_to_show_a_turn_again(phone, api):
    room, socket = await api.sit(map=DUEL, timing="off")
    await socket.play(strike("s1", WEST))
    await phone.enter(room, room.token)
    await phone.headline("Red’s turn")
    await phone.settle()
    await phone.page.locator(".sheet").evaluate(
        """sheet => {
            window.ways = new Set();
            const note = () => ways.add(Math.sign(new DOMMatrix(sheet.style.transform).a));
            new MutationObserver(note).observe(sheet, {attributes: true});
            note();
        }"""
    )
    async with phone.briefly_sees("h1", "Blue’s last turn"):
        await phone.press("See again")
    await phone.headline("Red’s turn")
    assert await phone.page.evaluate("ways.size") == 1

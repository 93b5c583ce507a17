"""Parties on the page: the big screen, the players' phones, and each way of being turned away."""

import asyncio
import json
import re
import time

from playwright.async_api import expect

from punball.protocol.parties import MOST_ENTRANTS
from tests.browser.test_pages import LONG_NAME, inspect
from tests.support.browser import HOME_SERVER
from tests.support.client import Room, eventually
from tests.support.pairing import Party, sit
from tests.support.shortcuts import force_state, set_hidden

PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
SLOW_CLOCK = {"clock": 600}
"""So that no match is lost on time, however busy the machine is."""
LETTER_PX = "text => parseFloat(getComputedStyle(text).fontSize) * text.currentCSSZoom"
REFUSED = "Failed to load resource"


async def make_party(api, *names, **fields):
    return await Party.create(api, *names, options=SLOW_CLOCK, **fields)


async def next_match(party, name):
    return await sit(party.api, await party.seat(name), party.tokens[name])


async def host_on_page(person, api):
    """From the page `party`."""

    async def slow_down(route):
        body = route.request.post_data_json | {"options": SLOW_CLOCK}
        await route.continue_(post_data=json.dumps(body))

    await person.page.route("**/api/parties", slow_down, times=1)
    await person.activate(person.page.get_by_role("radio", name="Paperballs"))
    await person.press("Make the party")
    await person.sees("Nobody has joined yet")
    return Party(api, person.page.url.rsplit("/", 1)[1], "")


async def reads_from_the_back(person, selector):
    """The big screen does not scroll, and the last of these is all on it, in large letters."""
    last = person.page.locator(selector).last
    await expect(last).to_be_in_viewport(ratio=0.9)
    assert await last.evaluate(LETTER_PX) >= 30
    assert await person.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


async def join_as(person, name):
    """From the party's page, past the lesson."""
    await person.page.get_by_label("Your name").fill(name)
    await person.press("Join")
    await person.press("Skip")
    await person.sees(f"You are {name}")


async def type_code(person, text):
    await person.page.get_by_label("The code on the screen").fill(text)
    await person.press("Go")


async def plays(person, *names):
    for name in names:
        await expect(person.page.locator(".tallies")).to_contain_text(name)


async def resign(person):
    for button in ("Menu", "Resign", "Yes, resign"):
        await person.press(button)


async def test_a_party_of_four_from_the_code_to_the_podium(site, api, new_person):
    url = f"http://{HOME_SERVER}:{site.nodes[0].port}"
    host = await new_person(PROJECTOR, url)
    await host.visit()
    await host.activate(host.page.get_by_role("link", name="Host or join a party"))
    party = await host_on_page(host, api)
    code = party.code
    await host.sees(f"{HOME_SERVER}:{site.nodes[0].port}/party")
    await expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    await expect(host.page.locator(".party-code")).to_contain_text(code)

    # One types the code, and one comes by a link that a chat app has passed on, on another node.
    ann, bob = await new_person(), await new_person(url=site.nodes[1].url)
    await ann.visit("party")
    await type_code(ann, f" {code[:3].lower()} {code[3:]}")
    await join_as(ann, "Ann")
    await bob.visit(f"P/{code.lower()}).?fbclid=x")
    await bob.page.get_by_label("Your name").fill("Bob")
    async with bob.briefly_sees(".party-note", "Learn the game while you wait"):
        await bob.press("Join")
    await party.join("Cat")
    await party.join("Dan")
    await expect(host.page.locator(".party-roll li")).to_have_text(["Ann", "Bob", "Cat", "Dan"])

    # The host's tab dies, and another carries on.
    dead, host = host, await host.another_tab()
    await dead.page.close()
    await host.visit()
    await host.activate(host.page.get_by_role("link", name="Back to your party"))
    await host.press("Start the party")

    # Bob joined before Cat, but is still in the lesson.
    cats_match = await next_match(party, "Cat")
    await plays(ann, "Cat")
    await expect(bob.page.locator(".party-note")).to_contain_text("The party is on")
    await bob.press("Skip")
    await next_match(party, "Dan")
    await plays(bob, "Dan")
    await expect(host.page.locator(".party-miniature svg.grid")).to_have_count(2)
    if cats_match.sides == [0]:
        await cats_match.play({"do": "place", "at": [0, 0]})
    else:
        await ann.activate(ann.page.get_by_role("button", name="column 1, row 1:"))
    await expect(host.page.locator(".party-miniature circle")).to_have_count(1)

    # Neither a reload nor a visit to Home loses the match, and the inbox does not list it.
    await ann.page.reload()
    await plays(ann, "Cat")
    await bob.visit()
    await expect(bob.page.locator(".unfinished li")).to_have_count(0)
    await bob.activate(bob.page.get_by_role("link", name="Your match is waiting!"))
    await plays(bob, "Dan")

    async with host.briefly_sees(".party-miniature", "Ann wins!"):
        await cats_match.act({"do": "resign"})
    await ann.press("Sit one out")
    await ann.sees("You’re 1st of 4, with 2 points")
    await ann.sees("You beat Cat.")
    await resign(bob)
    await bob.sees("You lost to Dan.")
    # Nobody taps for the next match.
    cats_match = await next_match(party, "Cat")
    await plays(bob, "Cat")
    standings = host.page.locator(".standings li")
    await expect(standings).to_contain_text(["1 Ann 2", "2 Dan 2", "3 Bob 0", "4 Cat 0"])

    await reads_from_the_back(host, ".standings li")
    await inspect(host)

    await host.press("Pause")
    await ann.sees(re.compile(r"Paused at 1\d:\d\d"))
    await host.press("Resume")
    await host.press("End")
    await host.press("Go to the final")
    await host.sees("The last match, then the final")

    # Ann is fetched though she is sitting out, and the others watch.
    async with ann.briefly_sees(".party-note", "You’re in the final"):
        await cats_match.act({"do": "resign"})
    final = await next_match(party, "Dan")
    await plays(ann, "Dan", "The final")
    await plays(bob, "Ann", "Dan", "The final")
    await expect(host.page.locator(".desk-armies h2")).to_have_count(2)
    await reads_from_the_back(host, ".desk-armies .name")
    await resign(ann)
    await final.until(lambda socket: socket.state["status"] == "over")
    await expect(host.page.locator(".podium .who")).to_have_text(["Dan", "Ann", "Bob"])
    await host.sees("Dan beat Ann in the final.")
    await reads_from_the_back(host, ".podium .who")
    await ann.sees("You came 2nd of 4.")
    await bob.sees("You came 3rd of 4.")
    await inspect(host)


async def test_a_host_on_a_phone_plays_renames_and_removes(api, new_person):
    host, guest = await new_person(), await new_person()
    await host.visit("party")
    await host.sees("works only on this computer")
    party = await host_on_page(host, api)
    await host.press("Play too")
    await join_as(host, "Host")
    await expect(host.page.locator(".party-code")).to_contain_text(party.code)
    await guest.visit(f"p/{party.code}")
    await join_as(guest, LONG_NAME)
    await inspect(guest)

    await host.press("Players")
    await host.press(f"Rename {LONG_NAME}")
    await host.page.get_by_label("New name").fill("<b>Eve &amp;")
    await host.press("Save")
    await guest.sees("You are <b>Eve &amp;")
    await host.press("Close")

    # A locked phone asks for nothing, so the host is given someone else.
    await set_hidden(guest, True)
    await party.join("Other")
    await host.press("Start the party")
    await guest.sees("Finding an opponent")
    others_match = await next_match(party, "Other")
    await plays(host, "Other")
    await host.visit()
    await host.activate(host.page.get_by_role("link", name="Your match is waiting!"))
    await plays(host, "Other")
    for button in ("Menu", "Pause"):
        await host.press(button)
    await expect(host.button("Resume")).to_be_visible()
    assert (await api.get(f"/api/parties/{party.code}"))["status"] == "paused"
    await inspect(host)
    for button in ("Resume", "Close"):
        await host.press(button)
    await others_match.act({"do": "resign"})
    await host.press("Sit one out")

    await set_hidden(guest, False)
    others_match = await next_match(party, "Other")
    await plays(guest, "Other")
    await guest.press("Menu")
    await expect(guest.button("Resign")).to_be_visible()
    await expect(guest.button("Pause")).to_be_hidden()
    await host.press("Players")
    await host.press("Remove <b>Eve &amp;")
    await host.press("Yes, remove")
    await guest.sees("The host has removed you")
    await others_match.until(lambda socket: socket.state["status"] == "over")
    assert others_match.state["result"] == {"winner": others_match.sides[0], "reason": "resign"}
    await guest.page.reload()
    await guest.sees("The host has removed you")
    guest.ignore_errors(REFUSED)


async def test_a_place_outlasts_a_lost_answer_a_second_tab_and_the_network(api, phone):
    party = await make_party(api, "Other")
    await phone.visit(f"p/{party.code}")
    twin = await phone.another_tab()
    await twin.visit(f"p/{party.code}")

    async def lose_the_answer(route):
        await party.post("join", **route.request.post_data_json)
        await route.abort()

    await phone.page.route("**/join", lose_the_answer, times=1)
    await join_as(phone, "Ann")
    await twin.press("Skip")
    await twin.sees("You are Ann")
    assert [each["name"] for each in (await party.read())["entrants"]] == ["Other", "Ann"]

    await phone.context.set_offline(True)
    await phone.sees("No connection. Your place is kept.")
    await party.host("start")
    await phone.context.set_offline(False)
    await next_match(party, "Other")
    for tab in (phone, twin):
        await plays(tab, "Other")
    phone.ignore_errors(REFUSED)


async def test_a_match_can_be_replayed_at_leisure_and_watched_by_its_link(api, phone):
    party = await make_party(api, "Other")
    await phone.page.clock.install()
    await phone.visit(f"p/{party.code}")
    await join_as(phone, "Ann")
    await party.host("start")
    await next_match(party, "Other")
    await plays(phone, "Other")
    await party.host("pause")
    await resign(phone)
    await phone.sees("You resigned.")
    await phone.sees("You’re 2nd of 2")
    await phone.press("Replay")
    await expect(phone.button("Done")).to_be_visible()
    await phone.page.clock.fast_forward(25_000)
    await phone.press("Done")
    await phone.sees("You lost to Other.")

    [match] = (await party.read())["matches"]
    await phone.visit(f"r/{match['room']}")
    await phone.sees("Ann resigned.")
    await expect(phone.page.get_by_role("link", name="Home")).to_be_visible()


async def test_back_leaves_an_enlarged_match_and_not_the_party(api, phone):
    party = await make_party(api, "Al", "Bo")
    await party.host("start")
    await party.pair("Al", "Bo")
    await party.host("pause")
    await phone.page.clock.install()
    await phone.visit()
    await phone.visit(f"p/{party.code}")
    await join_as(phone, "Ann")
    await phone.press("Watch a match")
    await plays(phone, "Al")
    await phone.page.go_back()
    await phone.press("Watch a match")

    # The page's own way out leaves nothing in the history, even after a replay.
    await party.resign("Al")
    await phone.press("Replay")
    await expect(phone.button("Done")).to_be_visible()
    await phone.page.go_back()
    await phone.sees("Al resigned.")
    await phone.page.clock.fast_forward(10_000)
    await phone.sees("You are Ann")
    await eventually(lambda: phone.page.evaluate("!history.state.layers"))
    await phone.page.go_back()
    await phone.sees("Play the bot")


async def test_the_odd_one_out_watches_a_match_and_is_still_paired(api, phone):
    party = await make_party(api, "Al", "Bo")
    await party.host("start")
    await party.pair("Al", "Bo")
    await phone.visit(f"p/{party.code}")
    await join_as(phone, "Ann")
    await phone.press("Watch a match")
    await plays(phone, "Al", "Bo")
    assert await phone.button("Standings").evaluate(LETTER_PX) > 14
    await party.join("Cy")
    await party.seat("Cy")
    await plays(phone, "You", "Cy")


async def test_a_player_who_has_walked_away_loses_once_and_then_sits_out(site, api, phone):
    party = await make_party(api)
    await phone.page.clock.install()
    await phone.visit(f"p/{party.code}")
    await join_as(phone, "Ann")
    await party.join("Other")
    await party.host("start")
    others_match = await next_match(party, "Other")
    await plays(phone, "Other")
    if others_match.sides == [0]:
        await others_match.play({"do": "place", "at": [0, 0]})
    [match] = (await party.read())["matches"]
    await force_state(site.redis.url, Room(match["room"], ""), deadline=int(time.time() * 1000))
    await phone.sees("You ran out of time")
    await phone.page.clock.fast_forward(10_000)
    await phone.sees("Sitting out")
    await phone.press("I’m ready")
    await next_match(party, "Other")
    await plays(phone, "Other")


async def test_a_wrong_code_is_answered_where_it_can_be_mended(api, phone):
    party = await make_party(api, made_up_names=True)
    await phone.visit("Party/aaaaaa")
    await phone.sees("No party has the code AAAAAA")
    await type_code(phone, "ABC")
    await phone.sees("A code is 6 letters and digits")
    await type_code(phone, "aaaaaa")
    await expect(phone.page.get_by_role("alert")).to_contain_text("code")
    await type_code(phone, f"Come and play: {api.url}/p/{party.code}!")
    await phone.sees("You will be given a made-up name")
    await expect(phone.page.get_by_label("Your name")).to_have_count(0)
    phone.ignore_errors(REFUSED)


async def test_a_party_that_is_full_or_finished_says_so(api, phone):
    party = await make_party(api)
    await asyncio.gather(*(party.join(f"Player {n}") for n in range(MOST_ENTRANTS)))
    await phone.visit(f"p/{party.code}")
    await phone.sees("This party is full")
    await phone.press("Just watch")
    await phone.page.set_viewport_size(PROJECTOR["viewport"])
    await expect(phone.page.locator(".party-roll li")).to_have_count(MOST_ENTRANTS)
    await reads_from_the_back(phone, ".party-roll li")

    await party.host("start")
    await party.host("end")
    await phone.page.goto("about:blank")
    await phone.visit(f"p/{party.code}")
    await phone.sees("Too late to join")
    leader, second, *_ = (each["name"] for each in (await party.read())["entrants"])
    await party.resign(leader)
    await phone.sees("This party is over")
    await phone.press("See the podium")
    await phone.sees(f"{second} wins!")

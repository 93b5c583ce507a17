"""Every kind of screen and dialog at 320 px, in a language that is 40% longer than English.

Its vowels all have accents, so a plain one is text from outside the catalogue. At each stop the page
is also switched to every real language, which must fit too, and leave no word of the last behind.
"""

import asyncio
import json
import re
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.browser.test_paperballs import SEVEN_BY_SEVEN, SMALL_PHONE
from tests.rooms.test_abandon import age
from tests.support import editor
from tests.support.daily import day, store_sheet
from tests.support.friends import friends
from tests.support.maps import DUEL, PUZZLE, box, sketch, small, strike
from tests.support.pairing import Party, new_token, search, sit
from tests.support.paperballs import place
from tests.support.reader import LANGUAGES, Reader
from tests.support.shortcuts import LAST_STAND, force_state

TESTS = Path(__file__).parent.parent
PSEUDO = "qps"
ANN, BO = "Maximiliane von Habsburg", "Bartholomew Featherstone"
"""As long as a name may be."""
OWN_MAP = "The Bridges of Königsberg"
NAMES = [ANN, BO, OWN_MAP, "Punball", "Paperballs"]
PLAIN_VOWEL = "[aeiouy]|[AEIOUY][a-z]"
"""A capital alone is the name of a key."""
PLACE_IN_A_FILE = re.compile(r"units\[\d+\]\.at: [^aeiouy]*$")
STRETCHED_VOWEL = "àà|ïï|öö|ûû|ýý"
DEVICE = SMALL_PHONE | {"locale": "el"}
"""The browser writes dates in its own language, since it does not know ours. Greek has no plain vowel."""

SWITCH = """async (language) => {
    await languages.choose(language);
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


class Inspector(Reader):
    def __init__(self, person):
        super().__init__(person)
        self.faults = []

    async def look(self, stop):
        for language in [*LANGUAGES, PSEUDO]:
            await self.page.evaluate(SWITCH, language)
            self.faults += [f"{stop}, {language}: {fault}" for fault in await self.find(language)]

    async def find(self, language):
        pattern = PLAIN_VOWEL if language == PSEUDO else STRETCHED_VOWEL
        stray = await self.page.evaluate("given => strayText(...given)", [pattern, NAMES])
        # What has been read out, or refused, stays in the language of that moment.
        past = "[role=log]" if language == PSEUDO else "[role=log], [role=alert]"
        said = "".join(await self.page.locator(past).all_text_contents())
        stray = [text for text in stray if text not in said and not PLACE_IN_A_FILE.match(text)]
        illegible = await self.page.evaluate("illegibleText()")
        return [*(f"“{text}” is not in the language" for text in stray), *illegible]

    async def open(self, path, key):
        await self.visit(path)
        await self.sees(key)
        await self.look(path or "home")

    async def step(self, button, then=None):
        await self.press(button)
        await (self.sees(then) if then else self.has("dialog[open]"))
        await self.look(button)

    async def dialog(self, button, then=None):
        await self.step(button, then)
        await self.close()

    async def close(self):
        await self.page.locator("dialog[open]").last.evaluate("dialog => dialog.close()")


@pytest.fixture(scope="module")
def site(module_pool):
    page, redis = module_pool.path("page"), module_pool.redis()
    build = ["npx", "vite", "build", "--mode", "pseudo", "--outDir", page, "--logLevel", "error"]
    subprocess.run(build, cwd=TESTS.parent / "client", check=True)
    node = module_pool.web(redis.url, "--client-dir", page, "--queue-clock", "600")
    return SimpleNamespace(redis=redis, nodes=[node], url=node.url)


@pytest.fixture
async def reader(new_person):
    reader = Inspector(await new_person(DEVICE))
    choice = json.dumps({"format": 1, "value": PSEUDO})
    await reader.context.add_init_script(
        f"if (location.host) localStorage['punball:/language'] ??= '{choice}'"
    )
    for script in ("legibility.js", "stray_text.js"):
        source = (TESTS / "support" / script).read_text()
        name = source.partition("\nfunction ")[2].partition("(")[0]
        await reader.context.add_init_script(f"window.{name} = {source}")
    return reader


async def test_the_inspection_finds_each_kind_of_fault(reader):
    await reader.visit("privacy")
    await reader.sees("privacy.summary")
    await reader.page.locator("main").evaluate(
        """(main) => {
            const add = (text, style) => main.appendChild(
                Object.assign(document.createElement("p"), {textContent: text, style}));
            add("Hello", "").title = "A label";
            add("1111111111", "width: 20px; overflow: hidden");
            add("2222222222", "width: 20px");
            add("333", "");
            add("444", "margin-top: -40px");
            add("555", "position: fixed; left: 310px; top: 300px");
            add("666", "font-size: 8px");
        }"""
    )
    assert await reader.find(PSEUDO) == [
        "“A label” is not in the language",
        "“Hello” is not in the language",
        "“1111111111” is cut off by p",
        "“2222222222” spills out of p",
        "“555” is off the screen",
        "“666” is tiny",
        "“333” overlaps “444”",
    ]


async def test_the_pages(reader, api):
    await reader.open("", "home.play.bot")
    await reader.open("privacy", "privacy.summary")
    await reader.open("rules/punball", "clock.rules.title")
    await reader.open("rules/paperballs", "clock.rules.title")
    await reader.open("new/paperballs", "paperballs.setUp.level")
    await reader.open("new/punball", "punball.battlefields.hedgerows")
    await reader.press("home.setUp.friend", "radio")
    await reader.press("punball.length.skirmish", "radio")
    await reader.sees("skirmishes.names.craterlake")
    await reader.look("skirmishes, with a clock")
    await reader.open("r/gone", "seats.failure.gone")
    await reader.open("nowhere", "site.noSuchPage")
    shared = await api.share(small(DUEL, turn_limit=12, base_hits=2) | {"name": OWN_MAP})
    await reader.open(f"m/{shared.rpartition('-')[2]}", "sharedMap.remix")
    await reader.open("practice", "practice.move.hint")
    reader.ignore_errors("404")
    assert reader.faults == []


async def test_a_run_against_the_bot(site, reader, api):
    room = await api.create("bot", name=ANN)
    await force_state(site.redis.url, room, units=LAST_STAND, round=12, scores=(123_450, 1200))
    await reader.enter(room, room.token)
    await reader.sees("punball.prompt.pick")
    await reader.look("a turn")
    await reader.dialog("punball.tool.units")
    await reader.dialog("room.share.title")
    await reader.step("room.menu.title")
    await reader.dialog("room.resign.label", "room.resign.consequence")
    await reader.select((10, 33))
    await reader.look("a unit's verbs")
    await reader.step("punball.verb.strike", "punball.prompt.pull")
    await reader.keys("ArrowLeft")
    await reader.sees("punball.prompt.pullByKey")
    await reader.look("aiming by keys")
    await reader.shoot((10, 33), (18, 33))
    await reader.sees("run.unbanked")
    await reader.look("a round won")
    await reader.step("run.bank", "run.rank")
    await reader.press("room.replay.title")
    await reader.has(".replay-caption")
    await reader.look("a replay")
    await reader.keys("Escape")
    await reader.press("room.menu.title")
    await reader.step("run.retire.label", "run.retire.ranked")
    await reader.step("run.retire.confirm", "run.trophy.unbeaten")
    await reader.open("leaderboard", "run.board.you")
    await reader.open("", "punball.bests.title")
    assert reader.faults == []


async def test_a_skirmish_between_friends(site, reader, api):
    room = await api.create("friend", name=ANN, map="herring-harbour", clock=3600, timing="off")
    await reader.visit(f"r/{room.room}#invite={room.invite}")
    await reader.sees("clock.rule")
    await reader.look("an invitation with a clock")
    await reader.step("seats.invitation.learnFirst", "practice.first.hint")

    ferry = sketch(box("water", 0, 22, 30, 26), t1=(10, 20), b1=(10, 23), T1=(18, 15), S1=(25, 5))
    sheet = small(ferry, turn_limit=6) | {"name": OWN_MAP, "bases": [[2, 2], [28, 2]]}
    room, _, guest = await friends(api, names=(ANN, BO), map=sheet, clock=3600, timing="off")
    await reader.enter(room, room.token)
    await reader.select((10, 20))
    await reader.look("boarding")
    await reader.press("punball.verb.move")
    await reader.shoot((10, 20), (5, 20))
    await reader.sees("punball.landing.commit")
    await reader.look("a landing")
    await reader.step("punball.landing.commit", "punball.prompt.waiting")
    await reader.step("reactions.open", "reactions.says.thanks")
    await reader.press("reactions.says.thanks")
    await reader.dialog("room.menu.title")
    await guest.until(lambda socket: socket.state["turn"] == 1)
    await guest.play(strike("T1"))
    await reader.sees("punball.prompt.pick")
    await reader.look("the last turns")
    await guest.play({"do": "resign"})
    await guest.play({"do": "rematch"})
    await reader.sees("room.rematch.theyAsked")
    await reader.look("a result")

    room = await api.create("bot", map="herring-harbour", timing="off")
    await reader.enter(room, room.token)
    await reader.sees("punball.limit.goal")
    await reader.look("a skirmish begun")
    await force_state(site.redis.url, room, units=LAST_STAND, turns=3)
    await reader.sees("punball.prompt.pick")
    await reader.look("a skirmish")
    await (await api.enter(room, room.token)).play({"do": "resign"})
    await reader.sees("punball.afterSkirmish.another")
    await reader.look("a skirmish lost")
    assert reader.faults == []


async def test_paperballs_by_invitation(site, reader, api):
    await reader.context.grant_permissions([])  # So that no push service is ever asked.
    waiting = await api.create("friend", "paperballs", ANN)
    await reader.open(f"r/{waiting.room}#invite={waiting.invite}", "seats.invitation.learn")
    await reader.step("seats.invitation.learn", "paperballs.lesson.place")
    await reader.visit()
    await reader.press("home.play.friend")
    await reader.sees("room.share.invite.about")
    await reader.look("waiting for a friend")
    await reader.dialog("clock.change.add")

    room, host, _ = await friends(api, "paperballs", (ANN, BO), size=7)
    await reader.enter(room, room.token)
    await reader.sees("paperballs.prompt.place")
    await reader.look("placing")
    await host.play(place(0, 0))
    await reader.sees("notices.button.ask")
    await reader.look("the friend's turn")
    await reader.dialog("room.menu.title", "room.abandon.notYet")
    await reader.step("notices.button.ask", "notices.trouble.denied")
    await reader.dialog("notices.nudge.button", "notices.nudge.about")
    await force_state(site.redis.url, room, board=SEVEN_BY_SEVEN, phase="slide")
    age(site, room, 20)
    await reader.page.reload()
    await reader.sees("room.notice.stalled")
    await reader.look("a stalled game")
    await reader.step("room.menu.title")
    await reader.dialog("room.abandon.label", "room.abandon.decline")
    await reader.open("", "home.inbox.status.theirTurn")
    await reader.page.locator(".unfinished li", has_text=BO).get_by_role("button").tap()
    await reader.sees("putAway.title")
    await reader.look("putting a game away")
    assert reader.faults == []


async def test_playing_alone(site, reader):
    await reader.open("missions", "missionNames.citadel")
    await reader.open("missions/first-shot", "solo.newcomer.about")
    await reader.step("solo.newcomer.skip", "missionBook.briefs.first-shot")
    await reader.dialog("room.menu.title")
    await reader.strike((6.2, 13.4), (5.6, 6.6))
    await reader.sees("missions.nextMission")
    await reader.look("a mission solved")
    await reader.open("missions/right-passenger", "missionBook.briefs.right-passenger")
    await reader.step("solo.showMe", "solo.solution.label")
    for offset in (-2, -1, 0, 1):
        store_sheet(site.redis, day(offset), PUZZLE | {"name": "Shipwreck Coast"})
    await reader.open("daily", "daily.firstTry")
    await reader.strike((10, 15), (18, 15))
    await reader.step("daily.howEveryoneDid", "daily.everyone.onlyYou")
    await reader.open("", "soloShort.today.streak")
    await reader.open(f"daily/{day(-2)}?solution", "daily.solution.peekWhy")
    await reader.step("daily.solution.peek", "solo.solution.label")
    assert reader.faults == []


async def test_the_editor(reader):
    await reader.open("editor", "editor.tool.water")
    await reader.dialog("editor.share.title", "editor.share.snapshot")
    await reader.dialog("editor.menu.title")
    for item in ("editor.menu.settings", "editor.keys.title"):
        await reader.press("editor.menu.title")
        await reader.dialog(item)
    await reader.step("editor.tool.ruin", "editor.hint.ruin")
    await reader.press("editor.menu.title")
    await reader.step("editor.open.title", "editor.open.blank")
    await reader.press("editor.open.shelf.skirmish", "radio")
    await reader.sees("skirmishes.names.craterlake")
    await reader.look("a shelf of maps")
    drowned = sketch(box("water", 5, 5, 25, 25), t1=(10, 15), T1=(18, 15)) | {"name": OWN_MAP}
    await editor.load(reader, drowned)
    await reader.sees("editor.open.mendHelp")
    await reader.look("a faulty file")
    await reader.step("editor.open.mend", "editor.fault.inWater")
    await reader.step("editor.tryIt", "editor.check.mendFirst")
    reader.ignore_errors("400")
    assert reader.faults == []


async def test_a_quick_match(reader, api):
    await reader.open("quick/paperballs", "quick.page.newcomer")
    await reader.step("quick.page.skip", "quick.page.nobody")
    await reader.press("common.home", "link")
    await reader.sees("home.play.bot")
    await reader.look("searching from Home")
    stranger = await sit(api, await search(api, token := new_token()), token)
    await reader.has(".turn-clock")
    await reader.look("a quick match")
    await stranger.play({"do": "resign"})
    await reader.sees("quick.after.another")
    await reader.look("after a quick match")
    assert reader.faults == []


async def test_hosting_a_party(reader, api):
    await reader.open("party", "party.make.about")
    await reader.step("party.make.submit", "party.roll.empty")
    party = Party(api, reader.page.url.rpartition("/")[2], "")
    for name in (ANN, "", BO):
        await party.join(name)
    await reader.person.sees(BO)
    await reader.look("the roll")
    await reader.dialog("party.invitation.link")
    await reader.step("party.players.title")
    await reader.dialog("party.players.renameWho", "party.players.orMadeUp")
    await reader.dialog("party.players.removeWho", "party.players.consequence")
    await reader.close()
    await reader.press("party.host.start")
    await reader.sees("party.host.pause")
    await party.pair(ANN, BO)
    await reader.has(".party-miniature")
    await reader.look("the big screen")
    await reader.step("party.host.end.label")
    assert reader.faults == []


async def test_playing_in_a_party(reader, api):
    party = await Party.create(api, BO, options={"clock": 600})
    await reader.open(f"p/{party.code}", "party.join.shown")
    await reader.page.get_by_role("textbox").fill(ANN)
    await reader.step("party.join.submit", "paperballs.lesson.place")
    await reader.step("practice.skip", "party.player.waiting.about")
    await party.host("start")
    await party.seat(BO)
    await reader.has(".turn-clock")
    await reader.look("a party's match")
    await party.resign(BO)
    await reader.step("party.player.rest", "party.player.resting.about")
    await party.host("end")
    await asyncio.gather(party.seat(BO), reader.has(".turn-clock"))
    await reader.look("the final")
    await party.resign(BO)
    await reader.sees("party.podium.youWin")
    await reader.look("the podium")
    assert reader.faults == []

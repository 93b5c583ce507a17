"""Which language a person gets, switching it, and playing in it."""

import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE
from tests.support.maps import DUEL
from tests.support.pairing import Party
from tests.support.reader import LANGUAGES
from tests.support.shortcuts import block_storage

CATALOGUES = Path(__file__).parents[2] / "client/src/generated/messages/catalogues.json"
WORDS_FILE = re.compile(r"/assets/\w+\.([a-z]{2})-")
OLD_BROWSER = "delete Array.prototype.toSorted"


@pytest.fixture
def speaker(new_person):
    """Makes a person whose browser has these languages. `fetched` are those that it asked for."""

    async def speaker(*tags, **options):
        person = await new_person(PHONE, locale=tags[0], **options)
        await person.context.add_init_script(
            f"Object.defineProperty(navigator, 'languages', {{value: {list(tags)}}})"
        )
        person.fetched = set()
        person.page.on("request", lambda each: person.fetched.update(WORDS_FILE.findall(each.url)))
        return person

    return speaker


async def reads(person, language, words):
    await person.sees(words)
    await expect(person.page.locator("html")).to_have_attribute("lang", language)


async def switch(person, name):
    await person.page.locator(".language select").last.select_option(label=name)


def point(person, words):
    return person.page.get_by_role("button", name=words)


@pytest.mark.parametrize(
    ("tags", "language", "words"),
    [(["pt-BR"], "pt", "Regras"), (["nl", "fr", "en"], "fr", "Règles"), (["ja"], "en", "Rules")],
)
async def test_the_page_follows_the_browser_and_fetches_one_language(
    speaker, tags, language, words
):
    person = await speaker(*tags)
    await person.visit()
    await reads(person, language, words)
    await person.activate(person.page.get_by_role("link", name=words).first)
    await expect(person.page.locator("main h2").first).to_be_visible()
    assert person.fetched == {language}


async def test_the_switch_is_remembered_and_holds_for_every_tab(speaker):
    person = await speaker("en-US")
    await person.visit()
    other = await person.another_tab()
    await other.visit("privacy")
    await expect(person.page.locator(".language option")).to_have_text(
        ["English", "Deutsch", "Español", "Français", "Português"]
    )
    await switch(person, "Español")
    await reads(person, "es", "Reglas")
    await reads(other, "es", "Qué se guarda sobre ti")
    person.fetched.clear()
    await person.page.reload()
    await reads(person, "es", "Reglas")
    assert person.fetched == {"es"}


async def test_a_switch_in_mid_turn_loses_nothing_even_with_storage_blocked(speaker, api):
    person = await speaker("en-US")
    await block_storage(person)
    room = await api.create(map=DUEL)
    await person.enter(room, room.token)
    await person.select((10, 15), "Strike")
    await person.press("Menu")
    await person.page.get_by_label("Blue’s name").fill("Ann")
    await switch(person, "Deutsch")
    await reads(person, "de", "Regeln und Tasten")
    await expect(person.page.get_by_role("textbox").first).to_have_value("Ann")
    await person.press("Schließen")
    await person.shoot((10, 15), (18, 15))
    await person.headline("Ann gewinnt!")


async def test_a_language_that_cannot_be_fetched_leaves_the_page_as_it_was(speaker):
    person = await speaker("de-CH")
    await person.visit("privacy")
    await reads(person, "de", "Cookies")
    await person.context.set_offline(True)
    await switch(person, "Français")
    await reads(person, "de", "Diese Sprache konnte nicht geladen werden")
    await expect(person.page.locator(".language select")).to_have_value("de")
    await person.context.set_offline(False)
    await switch(person, "Français")
    await reads(person, "fr", "Sur le serveur")
    person.ignore_errors("ERR_INTERNET_DISCONNECTED")


async def test_words_are_asked_for_again_and_their_loss_is_told_in_the_chosen_language(speaker):
    person = await speaker("en-US")
    await person.page.route(WORDS_FILE, lambda route: route.fulfill(status=404), times=3)
    await person.visit()
    await switch(person, "Español")
    await reads(person, "es", "Reglas")
    await person.page.route(WORDS_FILE, lambda route: route.abort())
    await person.page.add_init_script("Object.defineProperty(navigator, 'onLine', {value: false})")
    await person.page.reload()
    await expect(person.page.get_by_role("alert")).to_contain_text("Revisa tu conexión")
    person.ignore_errors("404|ERR_FAILED")


async def test_a_browser_that_is_too_old_is_told_so_in_its_language(speaker):
    person = await speaker("fr-CA")
    await person.page.add_init_script(OLD_BROWSER)
    await person.visit()
    await expect(person.page.get_by_role("alert")).to_contain_text("Ce navigateur est trop")


async def test_punball_between_a_spanish_host_and_a_german_guest(speaker, api):
    host, guest = await speaker("es-ES"), await speaker("de-DE")
    room = await api.create("friend", name="Brave Otter", map=DUEL)
    await host.enter(room, room.token)
    await guest.visit(f"r/{room.room}#invite={room.invite}")
    await guest.sees("Brave Otter lädt dich zu Punball ein")
    await guest.activate(guest.page.locator(".invitation [type=submit]"))
    await guest.headline("Brave Otter ist dran")
    await host.sees("Toca una de tus unidades")
    await host.tap(*await host.on_screen((10, 15)))
    await host.press("Disparar")
    await host.shoot((10, 15), (18, 15))
    await host.headline("¡Ganaste!")
    await host.heard("El tanque t1 de Brave Otter")
    await guest.headline("Brave Otter gewinnt!")
    await guest.heard("Panzer t1 von Brave Otter")
    await expect(guest.page.locator("h1 [translate=no]")).to_have_text("Brave Otter")


async def test_paperballs_between_french_and_portuguese_with_made_up_names(speaker, api):
    party = await Party.create(api, "Golden Otter", "Swift Fox", options={"size": 3, "clock": 600})
    await party.host("start")
    seats = await party.pair(*party.tokens)
    people = [await speaker("fr-FR"), await speaker("pt-BR")]
    for person, seat, token in zip(people, seats, party.tokens.values(), strict=True):
        await person.visit(f"r/{seat['room']}#seat={token}")
    french, brazilian = people
    await french.sees("Renard Rapide")
    await brazilian.sees("Lontra Dourada")

    spots = {french: "colonne {}, rangée 1", brazilian: "coluna {}, fileira 2"}
    first, second = people if seats[0]["side"] == 0 else people[::-1]
    for turn in range(5):
        mover = (first, second)[turn % 2]
        await mover.headline("À toi" if mover is french else "Sua vez")
        await mover.activate(point(mover, spots[mover].format(turn // 2 + 1)))
    await french.headline("Tu gagnes" if first is french else "Renard Rapide gagne")
    await brazilian.headline("Lontra Dourada venceu" if first is french else "Você venceu")


async def test_the_typeface_has_every_letter_of_every_language(phone):
    catalogues = json.loads(CATALOGUES.read_text())
    assert list(catalogues) == LANGUAGES
    text = json.dumps(catalogues, ensure_ascii=False)
    letters = {sign for sign in text if sign.isalpha() or sign in "¡¿«»„“”’…°·×−"}
    await phone.visit("privacy")
    await phone.page.locator("h1").evaluate(
        "async (h1, text) => { h1.textContent = text; h1.offsetWidth; await document.fonts.ready }",
        "".join(letters),
    )
    ask = phone.devtools.send
    await ask("DOM.enable")
    await ask("CSS.enable")
    root = (await ask("DOM.getDocument"))["root"]["nodeId"]
    heading = await ask("DOM.querySelector", {"nodeId": root, "selector": "h1"})
    used = (await ask("CSS.getPlatformFontsForNode", heading))["fonts"]
    assert [font["familyName"] for font in used] == ["Patrick Hand"]

"""How much the page fetches, and what happens when a part of it cannot be had."""

import asyncio

from playwright.async_api import expect

from tests.support.browser import HOME_SERVER, PHONE
from tests.support.reader import LANGUAGES, Reader

FIRST_LOAD_BYTES = 150_000


async def count_bytes(person):
    sizes = []
    await person.devtools.send("Network.enable")
    person.devtools.on("Network.loadingFinished", lambda e: sizes.append(e["encodedDataLength"]))
    return sizes


async def test_the_home_page_is_at_most_150_kb_in_every_language(site, new_person):
    """Browsers ask for Brotli only from a secure origin, which loopback is. Gzip is larger."""

    async def first_load(host, language):
        person = await new_person(PHONE, site.url.replace("127.0.0.1", host), locale=language)
        sizes = await count_bytes(person)
        await person.visit()
        await person.page.wait_for_load_state("networkidle")
        await Reader(person).sees("home.play.bot")
        await expect(person.page.locator("html")).to_have_attribute("lang", language)
        assert FIRST_LOAD_BYTES / 2 < sum(sizes) <= FIRST_LOAD_BYTES, (host, language)

    by_gzip = (first_load(HOME_SERVER, language) for language in LANGUAGES)
    await asyncio.gather(first_load("127.0.0.1", "en"), *by_gzip)


async def test_a_part_that_cannot_be_fetched_says_so_and_a_reload_brings_it(new_person):
    person = await new_person()
    await person.visit()
    await person.page.wait_for_load_state("networkidle")
    await person.context.set_offline(True)
    await person.activate(person.page.get_by_role("link", name="Rules").first)
    await person.sees("could not be fetched")
    await person.context.set_offline(False)
    await person.press("Reload")
    await person.sees("Cover")
    person.ignore_errors("ERR_INTERNET_DISCONNECTED")

"""How much the page fetches, and what happens when a part of it cannot be had."""

import pytest

from tests.support.browser import HOME_SERVER, PHONE

FIRST_LOAD_BYTES = 150_000


async def count_bytes(person):
    sizes = []
    await person.devtools.send("Network.enable")
    person.devtools.on("Network.loadingFinished", lambda e: sizes.append(e["encodedDataLength"]))
    return sizes


@pytest.mark.parametrize("host", ["127.0.0.1", HOME_SERVER], ids=["brotli", "gzip"])
async def test_the_home_page_is_at_most_150_kb(site, new_person, host):
    """Browsers ask for Brotli only from a secure origin, which loopback is."""
    person = await new_person(PHONE, site.url.replace("127.0.0.1", host))
    sizes = await count_bytes(person)
    await person.visit()
    await person.page.wait_for_load_state("networkidle")
    await person.sees("Play the bot")
    assert FIRST_LOAD_BYTES / 2 < sum(sizes) <= FIRST_LOAD_BYTES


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

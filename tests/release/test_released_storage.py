"""What the release's page stores in a browser opens in today's page."""

from playwright.async_api import expect

from tests.support.browser import PHONE
from tests.support.relay import Relay


async def test_seats_invites_and_settings_saved_by_the_released_page_still_open(
    release, pool, site, new_person, api
):
    old_node = pool.web(site.redis.url, "--client-dir", str(release.page))
    async with Relay(old_node.port) as relay:
        person = await new_person(PHONE, f"http://127.0.0.1:{relay.port}")
        joined = await api.create("friend", "paperballs", first=1)
        await person.visit(f"r/{joined.room}#invite={joined.invite}")
        await person.page.get_by_label("Your name").fill("Zoë")
        await person.press("Join")
        await person.headline("Your turn")
        await person.visit()
        await person.activate(person.button("Invite a friend").last)
        invite_link = await person.page.get_by_label("Invite link").input_value()
        await person.press("Menu")
        await person.press("Sound is on")

        relay.target_ports[0] = site.nodes[0].port
        relay.cut()
        await person.page.reload()
        await expect(person.page.get_by_label("Invite link")).to_have_value(invite_link)
        await person.press("Menu")
        await person.sees("Sound is off")
        await person.visit("new/paperballs")
        await expect(person.page.get_by_label("Your name")).to_have_value("Zoë")
        await person.visit()
        await person.activate(person.page.get_by_role("link", name="your turn"))
        await person.headline("Your turn, Zoë")
        await person.context.close()
    person.ignore_errors("net::|WebSocket")

"""A person in any language, who finds things by their keys in the catalogue."""

import re
from pathlib import Path

from playwright.async_api import expect

_FOLDERS = (Path(__file__).parents[2] / "client/messages").glob("[a-z]*")
LANGUAGES = sorted((each.name for each in _FOLDERS), key=lambda name: (name != "en", name))

_MESSAGE = """(key) => key.split(".")
    .reduce((group, part) => group?.[part], languages.words[document.documentElement.lang])"""


class Reader:
    def __init__(self, person):
        self.person = person

    def __getattr__(self, name):
        return getattr(self.person, name)

    async def pattern(self, key):
        """A pattern for the message, once the page has fetched it. A placeholder matches anything."""
        message = await (await self.page.wait_for_function(_MESSAGE, arg=key)).json_value()
        parts = [message] if isinstance(message, str) else message
        pattern = "".join(re.escape(part) if isinstance(part, str) else ".*" for part in parts)
        return re.compile(re.sub(r"\\?\s", r"\\s", pattern).replace("/", r"\/"))

    async def control(self, key, role="button"):
        dialogs = self.page.locator("dialog[open]")
        scope = dialogs.last if await dialogs.count() else self.page
        return scope.get_by_role(
            role, name=re.compile(f"^{(await self.pattern(key)).pattern}")
        ).first

    async def press(self, key, role="button"):
        await self.activate(await self.control(key, role))

    async def sees(self, key):
        await self.person.sees(await self.pattern(key))

    async def has(self, selector):
        await expect(self.page.locator(selector).filter(visible=True).first).to_be_visible()

    async def select(self, at):
        await self.sees("punball.prompt.pick")
        await self.tap(*await self.on_screen(at))

    async def strike(self, start, target):
        await self.select(start)
        await self.press("punball.verb.strike")
        await self.shoot(start, target)

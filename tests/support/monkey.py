"""A monkey at the page: seeded random input, and a check that each action it causes was meant."""

import re
import time
from collections import Counter
from contextlib import suppress

from playwright.async_api import Error as PlaywrightError

# Reports each action as the page stores it, which it does before sending, online or not; and what
# each press and key was aimed at.
_SPY = """(() => {
    const {setItem} = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
        if (key.includes("/action/")) reportAction(JSON.parse(text).value);
        setItem.call(this, key, text);
    };
    const describe = (element) => {
        const control = element.closest("a, button");
        const game = element.closest(".stage, .notebook") ? "the game" : "";
        return control ? control.ariaLabel ?? control.textContent : game;
    };
    addEventListener("pointerdown", ({target}) => reportTarget(describe(target)), true);
    addEventListener("keydown", ({target}) => reportTarget(describe(target)), true);
})()"""
_CONTROLS = """() => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("a, button, summary, [type=radio]")]
    .filter((control) => control.checkVisibility() && !control.disabled)
    .map((control) => control.getBoundingClientRect())
    .map(({x, y, width, height}) => [x + width / 2, y + height / 2])
    .filter(([x, y]) => x > 0 && y > 0 && x < innerWidth && y < innerHeight)"""
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

MEANT_BY_A_TAP = {
    "Move here": {"land"},
    "Board": {"board"},
    "Yes, resign": {"resign"},
    "Rematch|Withdraw request": {"rematch"},
    "column .*|the game": {"place", "slide"},
}
"""What a tap may send, by what it lands on. A tap on anything else may send nothing."""
IDLE_KEYS = [*"amsuwl+-", "Escape", "Tab", "Shift+Tab", *(f"Arrow{way}" for way in ("Up", "Down", "Left", "Right"))]  # fmt: skip


class Monkey:
    """Each kind of mischief returns the actions of which it may have sent one."""

    def __init__(self, person, relay, game, rng):
        """`game.grip(tab)` gives the two ends of a drag that would spend a turn, if there is one."""
        self.tab, self.relay, self.game, self.rng = person, relay, game, rng
        self.other_tab = None
        self.actions, self.diary, self.counts = {}, [], Counter()
        self._fresh, self._targets = [], []

    async def start(self):
        context = self.tab.context
        await context.expose_function("reportAction", self._note_action)
        await context.expose_function("reportTarget", lambda target: self._targets.append(target))
        await context.add_init_script(_SPY)

    def _note_action(self, stored):
        if stored["id"] not in self.actions:
            self.actions[stored["id"]] = stored
            self._fresh.append(stored["action"]["do"])

    async def step(self):
        weights = {self.tap: 5, self.double_tap: 4, self.spoiled_drag: 6, self.finished_drag: 2}
        weights |= {self.idle_keys: 3, self.acting_key: 1, self.reload: 1, self.go_back: 1}
        weights |= {self.switch_tab: 1, self.flip_network: 2}
        await self.do(*self.rng.choices(list(weights), list(weights.values())))

    async def do(self, mischief):
        self._targets.clear()
        self.diary.append(mischief.__name__)
        meant = await mischief()
        await self._rest()
        # A name is saved whenever its field is left, and spends no turn.
        sent = [action for action in self._fresh if action != "name"]
        self._fresh.clear()
        self.diary[-1] += f" on {self._targets} sent {sent}"
        assert len(sent) <= 1, self.diary[-8:]
        assert set(sent) <= meant, self.diary[-8:]
        self.counts.update(sent)

    async def _rest(self):
        """Let the page answer, and its reports arrive."""
        with suppress(PlaywrightError):  # Back may be loading another document.
            await self.tab.page.evaluate(_TWO_FRAMES)

    def _meant_by_first_press(self):
        first = self._targets[0].strip() if self._targets else ""
        fitting = (does for words, does in MEANT_BY_A_TAP.items() if re.fullmatch(words, first))
        return next(fitting, set())

    async def _somewhere(self):
        """Mostly a control, since most of a screen is not one."""
        controls, size = await self.tab.page.evaluate(_CONTROLS), self.tab.page.viewport_size
        if controls and self.rng.random() < 0.7:
            return self.rng.choice(controls)
        return self.rng.uniform(1, size["width"] - 1), self.rng.uniform(1, size["height"] - 1)

    async def tap(self):
        await self.tab.tap(await self._somewhere())
        await self._rest()
        return self._meant_by_first_press()

    async def double_tap(self):
        await self.tab.double_tap(await self._somewhere(), between=self._rest())
        await self._rest()
        return self._meant_by_first_press()

    async def finished_drag(self):
        if grip := await self.game.grip(self.tab):
            await self.tab.drag(*grip)
        return {"move", "strike", "place", "slide"} if grip else set()

    async def spoiled_drag(self):
        if not (grip := await self.game.grip(self.tab)):
            return set()
        tab, (start, end) = self.tab, grip
        await tab.pointer("down", start)
        await tab.pointer("move", end)
        await self._rest()
        self.counts["spoiled"] += await tab.page.locator(self.game.held).count() > 0
        ways = ["second pointer", "Escape", "turned", "taken back", "blur"]
        way = self.rng.choice(ways + ["cancelled"] * tab.finger)
        self.diary[-1] += f" ({way})"
        match way:
            case "second pointer" if tab.finger:
                await tab.pointer("down", end, (end[0] + 30, end[1] - 30))
            case "second pointer":
                await tab.page.mouse.move(*end)
                await self._right_click(end)
            case "Escape":
                await tab.keys("Escape")
            case "turned":
                width, height = tab.page.viewport_size.values()
                await tab.page.set_viewport_size({"width": height, "height": width})
                await self._rest()
            case "taken back":
                await tab.pointer("move", end := start, at=time.time())
            case "blur":
                await tab.page.evaluate("dispatchEvent(new Event('blur'))")
        await tab.pointer("cancel" if way == "cancelled" else "up", end)
        return set()

    async def _right_click(self, at):
        for kind, buttons in [("mousePressed", 3), ("mouseReleased", 1)]:
            event = {"type": kind, "x": at[0], "y": at[1], "button": "right", "buttons": buttons}
            await self.tab.devtools.send("Input.dispatchMouseEvent", event)

    async def idle_keys(self):
        await self.tab.keys(*self.rng.choices(IDLE_KEYS, k=4))
        return set()

    async def acting_key(self):
        key = self.rng.choice(["Enter", "Space", "b"])
        await self.tab.keys(key)
        await self._rest()
        if key == "b":
            return {"board"}
        on_a_control = self._targets and self._targets[0] not in ("", "the game")
        if on_a_control:
            return self._meant_by_first_press()
        return {"land", "place", "slide"} if key == "Enter" else {"move", "strike"}

    async def reload(self):
        """The document comes from the server, so the network returns first."""
        self.relay.come_up()
        await self.tab.page.reload()
        return set()

    async def go_back(self):
        self.relay.come_up()
        await self.tab.page.go_back()
        if not self.tab.page.url.startswith(self.tab.url):
            await self.tab.page.go_forward()
        return set()

    async def switch_tab(self):
        """To the other tab, or to a new one at the same address, closing the first or not."""
        if self.other_tab:
            self.tab, self.other_tab = self.other_tab, self.tab
        else:
            self.relay.come_up()
            self.tab, self.other_tab = await self.tab.another_tab(), self.tab
            await self.tab.page.goto(self.other_tab.page.url)
        if self.rng.random() < 0.4:
            await self.other_tab.page.close()
            self.other_tab = None
        await self.tab.page.bring_to_front()
        return set()

    async def flip_network(self):
        self.rng.choice([self.relay.go_down, self.relay.come_up, self.relay.cut])()
        return set()

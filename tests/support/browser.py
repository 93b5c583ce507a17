"""A person at a real Chromium: it sends real mouse, touch and key events, and reads the SVG."""

import asyncio
import re
import shutil
import time
from contextlib import asynccontextmanager
from math import dist
from types import SimpleNamespace

from playwright.async_api import async_playwright, expect

from tests.support.client import eventually
from tests.support.maps import pull_towards

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
HOME_SERVER = "punball.test"
"""Leads to loopback, but the browser does not know that, and treats it as plain HTTP."""
DOUBLE_TAP_PX, DOUBLE_TAP_SECONDS = 40, 0.5
"""A little more than the page's own figures."""

_DISABLED_FEATURES = [
    # The browser's own toolbar pages, and a spare process: most of a new context's CPU.
    *("InitialWebUI", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"),
    # This list replaces Playwright's, so it repeats those that ask other hosts or disturb a test.
    *(
        "AimEnabled",
        "LensOverlay",
        "MediaRouter",
        "NetworkTimeServiceQuerying",
        "OptimizationHints",
    ),
    *("PreconnectToSearch", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
]
_FLAGS = [
    f"--disable-features={','.join(_DISABLED_FEATURES)}",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    f"--host-resolver-rules=MAP {HOME_SERVER} 127.0.0.1",
]
_REVEAL = """(element) => {
    element.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""

expect.set_options(timeout=15_000)


@asynccontextmanager
async def chromium():
    path = shutil.which("chromium")
    assert path, "Chromium is not on PATH; scripts/test installs it"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=_FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


class Person:
    """Events carry their own timestamps, so a hold is exact however busy the machine is."""

    @classmethod
    async def at(cls, browser, url, device, **options):
        context = await browser.new_context(**device, **options)
        animated = options.get("reduced_motion") != "reduce"
        return await cls._in_new_tab(context, url, "has_touch" in device, animated, [])

    async def another_tab(self):
        """The same person in a second tab. Its errors count as this one's."""
        return await self._in_new_tab(
            self.context, self.url, self.finger, self.animated, self.errors
        )

    @classmethod
    async def _in_new_tab(cls, context, url, finger, animated, errors):
        self = cls()
        self.context, self.url, self.finger, self.errors = context, url, finger, errors
        self.animated = animated
        self._last_tap = (0, 0), 0
        self.page = await self.context.new_page()
        self.page.set_default_timeout(15_000)
        self.page.on("pageerror", lambda error: self.errors.append(f"{error} {error.stack}"))
        self.page.on("console", self._on_console)
        self.page.on("request", self._on_request)
        self.devtools = await self.context.new_cdp_session(self.page)
        return self

    def _on_console(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def _on_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.errors.append(f"asked for {request.url}")

    def ignore_errors(self, pattern):
        """The browser logs every failed request itself, even one that the page deals with."""
        self.errors[:] = [line for line in self.errors if not re.search(pattern, line)]

    async def visit(self, path=""):
        await self.page.goto(f"{self.url}/{path}")

    async def enter(self, room, token=None):
        await self.visit(f"r/{room.room}" + (f"#seat={token}" if token else ""))
        await expect(self.page.locator(".banner")).to_be_visible()

    @property
    def room_id(self):
        return re.search(r"/r/(\w+)", self.page.url)[1]

    def button(self, name):
        pattern = re.compile(rf"^{re.escape(name)}( [\d.]+)?$")
        return self.page.get_by_role("button", name=pattern)

    async def press(self, name):
        await self.activate(self.button(name))

    async def activate(self, locator):
        async with self._single_tap(await locator.evaluate(_REVEAL)):
            await (locator.tap() if self.finger else locator.click())

    @asynccontextmanager
    async def _single_tap(self, point):
        """Waits, if the page might take this tap for the second half of a double tap.

        On an animated page it always might: a button that is far from the last tap now can
        glide under it before this one lands.
        """
        at, when = self._last_tap
        if self.animated or dist(at, point) < DOUBLE_TAP_PX:
            await asyncio.sleep(when + DOUBLE_TAP_SECONDS - time.time())
        yield
        self._last_tap = point, time.time()

    async def sees(self, text):
        shown = self.page.locator("main, dialog").get_by_text(text).filter(visible=True)
        await expect(shown.first).to_be_visible()

    @asynccontextmanager
    async def briefly_sees(self, selector, text=""):
        """For what the block shows too briefly for Playwright's polls: it watches from before."""
        watch = await self.page.evaluate_handle(
            """([selector, text]) => ({seen: new Promise((done) => {
                const began = performance.now();
                const observer = new MutationObserver(() => {
                    const shown = [...document.querySelectorAll(selector)];
                    if (!shown.some((each) => each.textContent.includes(text))) return;
                    observer.disconnect();
                    done((performance.now() - began) / 1000);
                });
                observer.observe(document, {subtree: true, childList: true, characterData: true, attributes: true});
            })})""",
            [selector, text],
        )
        sighting = SimpleNamespace(after_seconds=None)
        yield sighting
        sighting.after_seconds = await asyncio.wait_for(watch.evaluate("w => w.seen"), 30)

    async def headline(self, text):
        await expect(self.page.locator("h1")).to_contain_text(text)

    # The sheet.

    async def settle(self):
        """Wait for the camera to rest."""
        await self.page.locator(".sheet").evaluate(
            """sheet => new Promise(done => {
                let last, still = 0;
                const look = () => {
                    still = sheet.style.cssText === last ? still + 1 : 0;
                    last = sheet.style.cssText;
                    still > 4 ? done() : requestAnimationFrame(look);
                };
                look();
            })"""
        )

    async def on_screen(self, *points):
        await self.settle()
        return await self.page.locator(".sheet").evaluate(
            """(sheet, points) => {
                const stage = sheet.parentElement.getBoundingClientRect();
                const box = sheet.firstElementChild.viewBox.baseVal;
                const scale = parseFloat(sheet.style.width) / box.width;
                const matrix = new DOMMatrix(getComputedStyle(sheet).transform);
                return points.map(([x, y]) => {
                    const at = matrix.transformPoint({x: (x - box.x) * scale, y: (y - box.y) * scale});
                    return [at.x + stage.x + stage.width / 2, at.y + stage.y + stage.height / 2];
                });
            }""",
            [list(point) for point in points],
        )

    async def scale(self):
        return dist(*await self.on_screen((0, 0), (1, 0)))

    async def middle(self):
        box = await self.page.locator(".stage").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def drawing(self):
        """Every line of the armies and their marks, and where it is, however the sheet is turned."""
        markup = await self.page.locator(".armies").inner_html()
        return sorted(re.findall(r'translate\(.*?\)| d=".*?"', markup))

    # Pointers and keys.

    async def pointer(self, phase, *points, at=None):
        """`phase` is down, move, up or cancel; `points` are all the fingers on the glass."""
        stamp = {"timestamp": at or time.time()}
        if self.finger:
            kind = {"down": "Start", "move": "Move", "up": "End", "cancel": "Cancel"}[phase]
            touching = [] if phase in ("up", "cancel") else points
            fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(touching)]
            event = {"type": f"touch{kind}", "touchPoints": fingers}
            await self.devtools.send("Input.dispatchTouchEvent", event | stamp)
        else:
            kind = {"down": "Pressed", "move": "Moved", "up": "Released"}[phase]
            event = {"type": f"mouse{kind}", "x": points[0][0], "y": points[0][1], "button": "left"}
            event |= {"buttons": int(phase != "up"), "clickCount": int(phase != "move")}
            await self.devtools.send("Input.dispatchMouseEvent", event | stamp)

    async def tap(self, point):
        async with self._single_tap(point):
            await self.pointer("down", point)
            await self.pointer("up", point)

    async def double_tap(self, point, between=None):
        """By their timestamps the taps are 150 ms apart, however long `between` takes."""
        async with self._single_tap(point):
            began = time.time()
            for offset, wait in [(0, between), (0.2, None)]:
                await asyncio.sleep(began + offset + 0.05 - time.time())
                await self.pointer("down", point, at=began + offset)
                await self.pointer("up", point, at=began + offset + 0.05)
                if wait:
                    await wait

    async def drag(self, start, end):
        await self.pointer("down", start)
        for share in (0.3, 0.6, 1):
            await self.pointer(
                "move", [a + (b - a) * share for a, b in zip(start, end, strict=True)]
            )
        # A finger that lifts while it moves starts a fling, and the next tap would only stop that.
        await asyncio.sleep(0.15)
        await self.pointer("up", end)

    async def select(self, at, verb=None):
        await self.sees("Tap one of your units")
        await self.tap(*await self.on_screen(at))
        if verb:
            await self.press(verb)

    async def begin_pull(self, by, start=None):
        """Returns when it began, and where the pointer now is."""
        await self.settle()
        x, y = start or await self.middle()
        began, end = time.time(), (x + by[0], y + by[1])
        await self.pointer("down", (x, y), at=began)
        await self.pointer("move", end, at=began + 0.001)
        return began, end

    async def let_go(self, began, end, hold_ms=760):
        await asyncio.sleep(began + hold_ms / 1000 - time.time())
        await self.pointer("up", end, at=began + hold_ms / 1000)

    async def shoot(self, start, target, hold_ms=760, pixels=112):
        pull = pull_towards(*await self.on_screen(start, target), pixels)
        await self.let_go(*await self.begin_pull(pull), hold_ms)

    async def strike(self, start, target, hold_ms=760):
        await self.select(start, "Strike")
        await self.shoot(start, target, hold_ms)

    async def move(self, start, target):
        await self.select(start, "Move")
        await self.shoot(start, target)
        await self.press("Move here")

    async def space(self, kind, at=None, repeat=False):
        event = {"type": kind, "key": " ", "code": "Space", "windowsVirtualKeyCode": 32}
        event |= {"autoRepeat": repeat, "timestamp": at or time.time()}
        await self.devtools.send(
            "Input.dispatchKeyEvent", event | {"text": " " * (kind == "keyDown")}
        )

    async def hold_space(self, hold_ms=760):
        began = time.time()
        await self.space("keyDown", began)
        await asyncio.sleep(began + hold_ms / 1000 - time.time())
        await self.space("keyUp", began + hold_ms / 1000)

    async def keys(self, *keys):
        for key in keys:
            await self.page.keyboard.press(key)

    async def heard(self, words):
        await expect(self.page.get_by_role("log")).to_contain_text(words)

    async def shows_the_same_sheet_as(self, other):
        async def same():
            return await self.drawing() == await other.drawing()

        await eventually(same)

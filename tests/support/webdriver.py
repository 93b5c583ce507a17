"""A visitor at a real Firefox or WebKit, with a mouse. Only scripts/browsers installs them."""

import shutil
from base64 import b64decode

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import DOUBLE_TAP_SECONDS
from tests.support.maps import pull_towards


def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(downloads):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = shutil.which("MiniBrowser")
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


LAUNCHERS = {"firefox": firefox, "webkit": webkit}

_COLLECT_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
    console.error = (...parts) => errors.push(parts.join(" "));
"""
_ADD_PROBE = """
    const [cx, cy] = arguments;
    const probe = document.createElementNS("http://www.w3.org/2000/svg", "circle");
    for (const [name, value] of Object.entries({cx, cy, r: 0.01})) probe.setAttribute(name, value);
    return document.querySelector(".armies").appendChild(probe);
"""
_MIDDLE_AT_REST = """
    const [element, done] = arguments;
    let last, still = 0;
    (function look() {
        const {x, y, width, height} = element.getBoundingClientRect();
        still = `${x} ${y}` === last ? still + 1 : 0;
        last = `${x} ${y}`;
        still < 5 ? requestAnimationFrame(look) : done([x + width / 2, y + height / 2]);
    })();
"""
_ANIMATIONS_OVER = """
    return document.getAnimations().every(({playState, effect}) =>
        playState !== "running" || effect.getComputedTiming().endTime === Infinity);
"""
_CATCH_DOWNLOAD = """
    const [proceed] = arguments, files = new Map();
    const {createObjectURL} = URL, {click} = HTMLAnchorElement.prototype;
    URL.createObjectURL = (file) => {
        const url = createObjectURL(file);
        files.set(url, file);
        return url;
    };
    HTMLAnchorElement.prototype.click = function () {
        window.download = {name: this.download, file: files.get(this.href)};
        if (proceed) click.call(this);
    };
"""
_READ_DOWNLOAD = """
    const [done] = arguments, reader = new FileReader();
    reader.onload = () => done(reader.result.split(",")[1]);
    reader.readAsDataURL(download.file);
"""
_COUNT_INK = """
    const [done] = arguments;
    createImageBitmap(download.file).then((image) => {
        const {width, height} = image, canvas = new OffscreenCanvas(width, height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        const {data} = canvas.getImageData(0, height * 0.3, width, height * 0.5);
        const ink = {blue: 0, red: 0};
        for (let at = 0; at < data.length; at += 4) {
            ink.blue += data[at + 2] - data[at] > 80;
            ink.red += data[at] - data[at + 1] > 110;
        }
        done(ink);
    });
"""


class Visitor:
    def __init__(self, driver, downloads, pictures):
        self.driver, self._downloads, self._pictures = driver, downloads, pictures
        driver.set_window_size(1280, 900)

    def until(self, condition, what, seconds=30):
        """Returns the condition's first true value."""
        wait = WebDriverWait(self.driver, seconds, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), f"waiting for {what}")

    def visit(self, url):
        self.check_errors()
        self.driver.get(url)
        self.driver.execute_script(_COLLECT_ERRORS)

    def reload(self):
        self.check_errors()
        self.driver.refresh()
        self.driver.execute_script(_COLLECT_ERRORS)

    def check_errors(self):
        """WebKit's driver has no console log, so errors are collected in the page once it loads."""
        assert self.driver.execute_script("return window.errors ?? []") == []

    def screenshot(self, name):
        self.until(lambda: self.driver.execute_script(_ANIMATIONS_OVER), "animations to end")
        self.driver.save_screenshot(self._pictures / f"{name}.png")

    def find(self, selector, text="", seconds=30):
        """The first such element that is shown, and whose label or text holds `text`."""

        def found():
            for element in self.driver.find_elements(By.CSS_SELECTOR, selector):
                label = element.get_attribute("aria-label") or element.get_property("textContent")
                if text in label and element.is_displayed():
                    return element

        return self.until(found, f"{selector} with {text!r}", seconds)

    def headline(self, text):
        self.find("h1", text)

    def middle(self, selector, text=""):
        """Where the element is, once it has stopped moving."""
        element = self.find(selector, text)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", element)
        return self.driver.execute_async_script(_MIDDLE_AT_REST, element)

    def press(self, name):
        self.drag(self.middle("button:enabled", name))

    def drag(self, start, *path):
        """With no path it is a click. It waits first, so as never to be half of a double click."""
        actions = ActionBuilder(self.driver, duration=50)
        mouse = actions.pointer_action
        mouse.pause(DOUBLE_TAP_SECONDS).move_to_location(*map(round, start)).pointer_down()
        for point in path:
            mouse.move_to_location(*map(round, point))
        mouse.pointer_up()
        actions.perform()

    def on_screen(self, point):
        """Where a point of Punball's sheet is, once the camera rests."""
        probe = self.driver.execute_script(_ADD_PROBE, *point)
        middle = self.driver.execute_async_script(_MIDDLE_AT_REST, probe)
        self.driver.execute_script("arguments[0].remove()", probe)
        return middle

    def shoot(self, verb, start, target):
        self.find(".prompt", "one of your units")
        self.drag(self.on_screen(start))
        self.press(verb)
        dx, dy = pull_towards(self.on_screen(start), self.on_screen(target), 112)
        x, y = self.middle(".stage")
        self.drag((x, y), (x + dx / 2, y + dy / 2), (x + dx, y + dy))

    def save_picture(self):
        """Returns the file's name, and how many pixels of each side's ink are round its middle.

        MiniBrowser would ask where to save it, in a dialog that no driver can reach. So there the
        file is read as the page hands it over, and only Firefox is seen to write it.
        """
        writes = isinstance(self.driver, webdriver.Firefox)
        self.driver.execute_script(_CATCH_DOWNLOAD, writes)
        self.press("Save picture")
        name = self.until(lambda: self.driver.execute_script("return window.download?.name"), "it")
        picture = b64decode(self.driver.execute_async_script(_READ_DOWNLOAD))
        (self._pictures / name).write_bytes(picture)
        if writes:
            saved = self._downloads / name
            self.until(lambda: saved.exists() and saved.read_bytes() == picture, saved)
        return name, self.driver.execute_async_script(_COUNT_INK)

"""Turn notices and nudges on the page.

Chromium can reach no push service here. So `pushManager.subscribe` answers with a subscription at
one on loopback, and what arrives there is decrypted and handed to the real service worker.
"""

import asyncio
import json
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from punball.storage import keys
from tests.support.browser import DESKTOP, HOME_SERVER, PHONE
from tests.support.client import TIMEOUT, eventually
from tests.support.friends import friends
from tests.support.paperballs import place
from tests.support.processes import Web, free_port
from tests.support.push import Subscriber, from_base64url, push_service

ASK, ON, NUDGE = "Tell me when it’s my turn", "Turn notices are on", "Nudge them"
SUBSCRIBE = """PushManager.prototype.subscribe = async ({userVisibleOnly, applicationServerKey}) => {
    const subscription = await subscribeAtService([userVisibleOnly, [...applicationServerKey]]);
    if (!subscription) throw new DOMException("Registration failed", "AbortError");
    return {toJSON: () => subscription};
}"""
COUNT_QUESTIONS = """{
    const ask = Notification.requestPermission.bind(Notification);
    window.questions = [];
    Notification.requestPermission = () => questions.push(navigator.userActivation.isActive) && ask();
}"""
HIDE = """() => {
    Object.defineProperty(document, "hidden", {value: true});
    document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({title, body, data}) => [title, body, data])"""
SPEAKS = """async (language) => {
    const {active} = await navigator.serviceWorker.getRegistration();
    return active.state === "activated" && active.scriptURL.endsWith(`?${language}`);
}"""
EXPECT_NOTICE = """() => {
    const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
    self.displayed = new Promise((resolve) => {
        registration.showNotification = (...given) => show(...given).then(resolve);
    });
}"""
# No tool can press a real notification, and without a real press a worker may not touch a window.
PRESS = """async () => {
    const [done, work] = [[], []];
    clients.openWindow = async (url) => done.push(["open", url]);
    WindowClient.prototype.focus = async function () { return done.push(["focus", this.url]); };
    const [notification] = await registration.getNotifications();
    const event = new NotificationEvent("notificationclick", {notification});
    event.waitUntil = (promise) => work.push(promise);
    dispatchEvent(event);
    await Promise.all(work);
    return done;
}"""


@pytest.fixture(scope="module")
async def site(module_pool):
    """Under a sub-path, which the worker's address, scope and links must all keep."""
    async with push_service() as service:
        redis = module_pool.redis()
        options = ["--rate-limits", "off", "--push-origins", service.origin, "--notice-seconds", 0]
        node = Web(module_pool.path("web"), redis.url, *options)
        url = f"{node.url}/games/punball"
        node.command += ["--public-url", url]
        module_pool.start(node)
        yield SimpleNamespace(redis=redis, nodes=[node], url=url, service=service)


async def with_push(person, subscriber):
    """Returns the stand-in, whose `subscriber` may be changed."""
    stand_in = SimpleNamespace(subscriber=subscriber, options=None)

    def subscribe(options):
        stand_in.options = options
        return stand_in.subscriber and stand_in.subscriber.subscription

    await person.context.expose_function("subscribeAtService", subscribe)
    await person.context.add_init_script(f"{SUBSCRIBE};{COUNT_QUESTIONS}")
    await person.context.grant_permissions(["notifications"])
    return stand_in


async def deliver(person, payload, worker=None):
    """Hand a push to the worker, as its push service would, and wait until it is displayed.

    Chromium forgets for good a notification that is listed between being stored and displayed.
    """
    [worker], known = [worker] if worker else person.context.service_workers, []
    await worker.evaluate(EXPECT_NOTICE)
    person.devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: known.extend(e["registrations"])
    )
    await person.devtools.send("ServiceWorker.enable")
    await eventually(lambda: known)
    assert known[0]["scopeURL"] == f"{person.url}/"
    push = {"origin": person.url, "registrationId": known[0]["registrationId"], "data": payload}
    await person.devtools.send("ServiceWorker.deliverPushMessage", push)
    await asyncio.wait_for(worker.evaluate("displayed"), TIMEOUT)
    await person.devtools.send("ServiceWorker.disable")


async def shows(person, *notices):
    async def shown():
        return await person.page.evaluate(SHOWN) == list(notices)

    await eventually(shown)


def stored(site, room, seat):
    return site.redis.client.hget(keys.room_hash(room.room), f"push{seat}") or b""


def holds(site, room, seat, subscriber):
    return subscriber.subscription["endpoint"].encode() in stored(site, room, seat)


async def test_a_host_who_has_left_is_told_of_their_turn_and_the_notice_opens_the_game(
    site, api, phone
):
    subscriber, name = site.service.subscriber(), "<b>Bo</b>"
    stand_in = await with_push(phone, subscriber)
    room = await api.create("friend", "paperballs", "Ann")
    await phone.enter(room, room.token)
    await expect(phone.button(ASK)).to_be_visible()
    assert (await phone.page.evaluate("questions"), phone.context.service_workers) == ([], [])
    await phone.press(ASK)
    await phone.heard("this device will tell you")
    assert await phone.page.evaluate("questions") == [True]
    key = (await api.get("/api/site"))["push_key"]
    assert stand_in.options == [True, list(from_base64url(key))]

    await phone.visit()
    await api.join(room, name)
    notice, link = json.dumps(await subscriber.notice()), f"{site.url}/r/{room.room}"
    expected = [f"Your turn against {name}", "Open the game to play.", link]
    await deliver(phone, notice)
    await shows(phone, expected)
    [worker] = phone.context.service_workers
    assert await worker.evaluate(PRESS) == [["open", link]]
    await shows(phone)

    # Opening the game by hand takes its notice away, and a notice finds a tab that is open.
    await deliver(phone, notice)
    await shows(phone, expected)
    await phone.page.goto(link)
    await phone.headline("Your turn")
    await shows(phone)
    await deliver(phone, notice)
    await shows(phone, expected)
    assert await worker.evaluate(PRESS) == [["focus", link]]

    await deliver(phone, '{"room": "../../elsewhere"')
    await shows(phone, ["Your turn", "Open the game to play.", f"{site.url}/"])
    assert await worker.evaluate("caches.keys()") == []
    assert not (await phone.page.reload()).from_service_worker


async def test_a_tab_that_is_out_of_view_counts_as_away(site, api, desktop):
    subscriber = site.service.subscriber()
    await with_push(desktop, subscriber)
    room = await api.join(await api.create("friend", "paperballs"))
    await desktop.enter(room, room.guest)
    await desktop.button(ASK).press("Enter")
    await expect(desktop.button(ON)).to_be_visible()
    await desktop.page.evaluate(HIDE)
    await (await api.enter(room, room.token)).play(place(0, 0))
    assert await subscriber.notice() == {"room": room.room, "side": 1}


async def test_the_switch_holds_across_tabs_and_reloads_and_says_what_is_true(site, api, desktop):
    first, second = site.service.subscriber(), site.service.subscriber()
    stand_in = await with_push(desktop, first)
    room, _, _ = await friends(api)
    tab = await desktop.another_tab()
    for person in (tab, desktop):
        await person.enter(room, room.guest)
    await desktop.button(ASK).press("Space")
    await expect(desktop.button(ON)).to_be_focused()
    await expect(tab.button(ON)).to_be_visible()
    assert holds(site, room, 1, first)
    await tab.page.close()

    # The browser has replaced its subscription.
    stand_in.subscriber = second
    await desktop.page.reload()
    await eventually(lambda: holds(site, room, 1, second))
    assert await desktop.page.evaluate("questions") == []

    await desktop.page.route("**/notify", lambda route: route.abort(), times=1)
    await desktop.press(ON)
    await desktop.sees("Notices are still on")
    await desktop.press("Try again")
    await expect(desktop.button(ASK)).to_be_visible()
    assert not stored(site, room, 1)
    desktop.ignore_errors("ERR_FAILED")

    await desktop.press(ASK)
    await expect(desktop.button(ON)).to_be_visible()
    await desktop.context.clear_permissions()
    await desktop.page.reload()
    await expect(desktop.button(ASK)).to_be_visible()


async def test_each_failure_is_explained_and_leaves_notices_off(site, api, phone):
    stand_in = await with_push(phone, None)
    await phone.context.clear_permissions()
    await phone.context.grant_permissions([])
    room, _, _ = await friends(api, "paperballs")
    await phone.enter(room, room.guest)
    await phone.press(ASK)
    await phone.sees("This browser blocks notifications")
    await phone.context.grant_permissions(["notifications"])
    await phone.press("Try again")
    await phone.sees("could not sign up with its notification service")
    stand_in.subscriber = Subscriber(f"http://127.0.0.1:{free_port()}/unlisted")
    await phone.press("Try again")
    await phone.sees("This browser’s notices cannot be used here")
    phone.ignore_errors("400")
    await phone.press(NUDGE)
    await phone.sees("Send this to your friend")
    await phone.press("Close")
    await expect(phone.button(ASK)).to_be_visible()
    assert not stored(site, room, 1)


async def test_over_plain_http_a_nudge_is_offered_instead_as_text_to_copy(site, api, new_person):
    person = await new_person(DESKTOP, site.url.replace("127.0.0.1", HOME_SERVER))
    room, host, _ = await friends(api, "paperballs")
    await person.enter(room, room.guest)
    await person.press(NUDGE)
    message = f"It’s your turn in our game of Paperballs! {site.url}/r/{room.room}"
    await expect(person.page.get_by_label("The message")).to_have_value(message)
    await person.keys("Enter")
    await person.sees("Copied")
    await host.play(place(0, 0))
    await expect(person.page.get_by_role("dialog")).to_be_hidden()
    await person.press("Menu")
    await person.sees("Resign")
    await expect(person.button(NUDGE).or_(person.button(ASK))).to_have_count(0)


async def test_in_an_iphones_tab_a_nudge_opens_the_share_sheet(site, api, phone):
    await phone.page.add_init_script(
        """delete window.PushManager; delete window.Notification;
        navigator.share = async (data) => {
            window.shared = data;
            throw new DOMException("Closed", "AbortError");
        }"""
    )
    room, _, _ = await friends(api, clock=86_400)
    await phone.enter(room, room.guest)
    await phone.press(NUDGE)
    assert await phone.page.evaluate("shared") == {
        "text": "It’s your turn in our game of Punball!",
        "url": f"{site.url}/r/{room.room}",
    }
    await expect(phone.button(ASK).or_(phone.page.get_by_role("dialog"))).to_have_count(0)


async def test_it_is_offered_only_to_a_player_who_can_leave_and_come_back(site, api, new_person):
    person = await new_person(PHONE)
    hurried, _, _ = await friends(api, "paperballs", clock=120)
    friendly, _, _ = await friends(api, "paperballs")
    alone = await api.create("bot", "paperballs", first=1)
    for room, token in [(hurried, hurried.guest), (alone, alone.token), (friendly, None)]:
        await person.enter(room, token)
        await person.press("Menu")
        await person.page.wait_for_load_state("networkidle")
        await expect(person.page.locator(".notice-button")).to_have_count(0)

    # On the player's own turn it is only in the Menu.
    await person.visit()
    await person.enter(friendly, friendly.token)
    await person.press("Menu")
    await expect(person.page.get_by_role("dialog").get_by_text(ASK)).to_be_visible()
    await expect(person.page.locator(".notice-button")).to_have_count(1)


async def test_a_notice_is_in_the_language_last_chosen(site, api, phone):
    await with_push(phone, site.service.subscriber())
    room = await api.create("friend", "paperballs")
    await phone.enter(room, room.token)
    await phone.press(ASK)
    await phone.heard("this device will tell you")
    await phone.visit()
    async with phone.context.expect_event("serviceworker") as started:
        await phone.page.get_by_label("Language").select_option(label="Deutsch")
    await eventually(lambda: phone.page.evaluate(SPEAKS, "de"))
    await deliver(phone, json.dumps({"room": room.room, "opponent": "Bo"}), await started.value)
    await shows(
        phone,
        [
            "Du bist dran gegen Bo",
            "Öffne das Spiel und mach deinen Zug.",
            f"{site.url}/r/{room.room}",
        ],
    )

"""Two nodes, whose only listed push services are on loopback."""

import asyncio
import ssl
import time
from base64 import b64encode
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from types import SimpleNamespace

import msgpack
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from punball.storage import keys
from tests.support.client import Room, eventually
from tests.support.paperballs import place
from tests.support.processes import Web
from tests.support.push import (
    Subscriber,
    answer,
    base64url,
    from_base64url,
    notify,
    push_service,
    subscribe,
    verified_claims,
)
from tests.support.reasons import check_reason

WAIT_SECONDS, PUSH_SECONDS, AT_ONCE = 1, 4, 6


def tls_for_loopback(path):
    """A server's context, with a new self-signed certificate that is written to `path`."""
    key, name = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string(f"CN={path.stem}"),
    )
    now, day = datetime.now(UTC), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), True)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    path.write_bytes(certificate.public_bytes(pem) + secret)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context


@pytest.fixture(scope="module")
async def site(module_pool):
    trusted = module_pool.folder / "trusted.pem"
    async with (
        push_service() as plain,
        push_service() as slow,
        push_service() as unlisted,
        push_service(tls_for_loopback(trusted)) as secure,
        push_service(tls_for_loopback(module_pool.folder / "untrusted.pem")) as impostor,
    ):
        redis = module_pool.redis()
        listed = ",".join(each.origin for each in (plain, slow, secure, impostor))
        options = ["--rate-limits", "off", "--push-origins", f"{listed}, https://*.push.invalid"]
        options += ["--notice-seconds", WAIT_SECONDS, "--push-seconds", PUSH_SECONDS]
        options += ["--pushes-at-once", AT_ONCE]
        proxies = dict.fromkeys(["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"], unlisted.origin)
        env = {"SSL_CERT_FILE": str(trusted), "NO_PROXY": "", **proxies}
        env |= {name.lower(): value for name, value in env.items() if "PROXY" in name}
        nodes = [
            module_pool.start(
                Web(module_pool.path("web"), redis.restricted_url(), *options, env=env)
            )
            for _ in range(2)
        ]
        yield SimpleNamespace(
            redis=redis,
            nodes=nodes,
            plain=plain,
            slow=slow,
            unlisted=unlisted,
            secure=secure,
            impostor=impostor,
        )
        assert unlisted.connections == 0


async def match(api, **options):
    """The host, Ann, is to move."""
    return await api.join(await api.create("friend", "paperballs", "Ann", **options), "Bo")


def timer(site, room):
    return site.redis.client.zscore(keys.timers(keys.shard_of(room.room)), f"notice:{room.room}")


async def settled(site, room):
    """Nothing more will be sent in this turn."""
    await eventually(lambda: timer(site, room) is None)


async def rechecked(site, room):
    """The notice has come due, and has been put off twice."""
    due, times = int(site.redis.client.hget(keys.room_hash(room.room), "notice_at")), set()
    # A lease is the one kind of score that is not whole.
    await eventually(
        lambda: times.add(timer(site, room)) or sum(t > due and t.is_integer() for t in times) >= 2
    )


def is_subscribed(site, room, seat=0):
    return site.redis.client.hexists(keys.room_hash(room.room), f"push{seat}")


def logs(site):
    return "".join(node.log.read_text() for node in site.nodes)


async def test_every_node_gives_one_key_which_outlives_its_loss_from_redis(site, api, other_api):
    answers = await asyncio.gather(*(each.get("/api/site") for each in [api, other_api] * 5))
    [key] = {each["push_key"] for each in answers}
    assert (len(key), from_base64url(key)[0]) == (87, 4)
    stored = site.redis.client.getdel(keys.PUSH_KEY)
    assert (await other_api.get("/api/site"))["push_key"] == key
    assert site.redis.client.get(keys.PUSH_KEY) == stored
    site.redis.freeze()
    try:
        assert (await api.get("/api/site"))["push_key"] == key
    finally:
        site.redis.thaw()


async def test_a_seat_that_is_away_gets_one_signed_and_encrypted_notice_a_turn(
    site, api, other_api
):
    room = await api.create("friend", "paperballs", "Ann")
    host = await subscribe(other_api, room, room.token, site.secure.subscriber())
    await settled(site, room)  # Nobody is to move until the guest has come.
    began = time.time()
    await api.join(room, "Bo")
    await other_api.enter(room)
    guest_socket = await api.enter(room, room.guest)
    guest = await subscribe(api, room, room.guest, site.plain.subscriber())

    request = await host.request()
    assert request.at > began + WAIT_SECONDS - 0.01
    assert await host.notice() == {"room": room.room, "side": 0, "opponent": "Bo"}
    assert (request.method, request.headers["content-encoding"]) == ("POST", "aes128gcm")
    assert request.headers["ttl"] == "259200"
    assert room.room not in str(request.headers)
    site_key = (await api.get("/api/site"))["push_key"]
    claims = verified_claims(request.headers["authorization"], site_key)
    assert (claims["aud"], claims["sub"]) == (site.secure.origin, "https://127.0.0.1")
    assert time.time() < claims["exp"] < time.time() + 24 * 3600

    # Neither a new name nor a new subscription makes it a new turn.
    await guest_socket.play({"do": "name", "name": "Cy"})
    await notify(api, room, room.token, None)
    await subscribe(api, room, room.token, host)
    await settled(site, room)
    host_socket = await api.enter(room, room.token)
    await host_socket.play(place(0, 0))
    host_socket.cut()
    await guest_socket.until(lambda socket: socket.state["turn"] == 1)
    await guest_socket.play(place(1, 1))
    assert (await host.notice(2))["opponent"] == "Cy"
    await settled(site, room)
    assert (len(host.requests), guest.requests) == (2, [])


async def test_a_seat_is_away_only_once_none_of_its_sockets_is_in_view(site, api, other_api):
    async def leaves_by(leave):
        room = await match(api)
        hidden, shown = await api.enter(room, room.token), await other_api.enter(room, room.token)
        for socket, on in [(hidden, False), (shown, False), (shown, True)]:
            await socket.send("visible", on=on)
        host = await subscribe(api, room, room.token, site.plain.subscriber())
        await rechecked(site, room)
        assert host.requests == []
        await leave(shown)
        await host.request()
        await settled(site, room)
        assert len(host.requests) == 1

    await asyncio.gather(
        leaves_by(lambda socket: socket.send("visible", on=False)),
        leaves_by(lambda socket: socket.connection.close()),
    )


async def test_a_turn_has_waited_since_it_began_whenever_the_seat_subscribes(site, api):
    room = await match(api, clock=600)
    began = time.time()
    await asyncio.sleep(WAIT_SECONDS)
    await (await api.enter(room, room.guest)).act({"do": "name", "name": "Cy"})
    host = await subscribe(api, room, room.token, site.plain.subscriber())
    due = site.redis.client.hget(keys.room_hash(room.room), "notice_at")
    assert int(due) <= (began + WAIT_SECONDS) * 1000 + 1
    assert 540 < int((await host.request()).headers["ttl"]) < 603


async def test_on_one_screen_the_one_seat_is_told_of_either_sides_turn(site, api):
    room, player = await api.sit("local", "paperballs")
    await player.play(place(0, 0))
    player.cut()
    seat = await subscribe(api, room, room.token, site.plain.subscriber())
    assert await seat.notice() == {"room": room.room, "side": 0}


async def test_nothing_is_sent_after_null_or_the_end_or_for_the_other_sides_turn(site, api):
    stopped, ended, waiting, gone, delisted = rooms = [await match(api) for _ in range(5)]
    seat = site.plain.subscriber()
    sockets = [await api.enter(room, room.token) for room in rooms]
    for room in rooms:
        await subscribe(api, room, room.guest if room is waiting else room.token, seat)
    assert (await notify(api, stopped, stopped.token, None)).json() == {"subscribed": False}
    await sockets[1].play({"do": "resign"})
    site.redis.client.delete(keys.room_hash(gone.room))
    # As if the operator had shortened the list since.
    stored = msgpack.unpackb(site.redis.client.hget(keys.room_hash(delisted.room), "push0"))
    stored["endpoint"] = site.unlisted.subscriber().subscription["endpoint"]
    site.redis.client.hset(keys.room_hash(delisted.room), "push0", msgpack.packb(stored))
    for socket in sockets:
        socket.cut()
    for room in rooms:
        await settled(site, room)
    assert (seat.requests, site.unlisted.connections, is_subscribed(site, ended)) == ([], 0, True)
    assert f"{site.unlisted.origin} failed: it is not in --push-origins" in logs(site)


async def test_only_404_and_410_drop_a_subscription_and_no_answer_is_followed_up(site, api):
    elsewhere = site.plain.subscriber()
    endless = answer(410, "Transfer-Encoding: chunked") + "ffffff\r\n" + "x" * 100_000
    replies = {
        answer(404): False,
        endless: False,
        answer(500): True,
        answer(307, f"Location: {elsewhere.subscription['endpoint']}"): True,
        answer(302, f"Location: {site.unlisted.origin}/"): True,
        "This is not HTTP.\r\n\r\n": True,
    }
    before = sum(map(failed_notices, site.nodes))
    seats = [site.plain.subscriber(reply) for reply in replies] + [site.impostor.subscriber()]
    rooms = [await match(api) for _ in seats]
    for room, seat in zip(rooms, seats, strict=True):
        await subscribe(api, room, room.token, seat)
    for room in rooms:
        await settled(site, room)
    await eventually(lambda: sum(map(failed_notices, site.nodes)) == before + len(seats))
    assert [is_subscribed(site, room) for room in rooms] == [*replies.values(), True]
    assert [len(seat.requests) for seat in seats] == [1] * len(replies) + [0]
    assert (elsewhere.requests, site.unlisted.connections) == ([], 0)
    assert "it answered 500" in logs(site)
    assert "CERTIFICATE_VERIFY_FAILED" in logs(site)
    assert "/send/" not in logs(site)


def failed_notices(node):
    outcomes = ("gone", "refused", "no_answer")
    return sum(node.metric(f'punball_notices_total{{outcome="{each}"}}') for each in outcomes)


async def test_a_service_that_hangs_holds_up_only_its_own_notices(site, api):
    stuck = [site.slow.subscriber(hang=True) for _ in range(2 * AT_ONCE + 1)]
    for seat in stuck:
        room = await match(api)
        await subscribe(api, room, room.token, seat)
    await eventually(lambda: site.slow.connections >= AT_ONCE)
    room = await match(api)
    other = await (await subscribe(api, room, room.token, site.plain.subscriber())).request()
    arrivals = sorted([(await seat.request()).at for seat in stuck])
    # Two nodes have no room for the last one, until the first has timed out.
    assert other.at < arrivals[-1]
    assert arrivals[-1] - arrivals[0] > PUSH_SECONDS - 1
    assert site.slow.connections == len(stuck)
    assert "TimeoutError" in logs(site)


async def test_a_bad_subscription_is_refused_by_its_cause_and_replaces_nothing(site, api):
    room = await match(api)
    await api.enter(room, room.token)
    good = site.plain.subscriber().subscription
    point, auth = map(from_base64url, good["keys"].values())

    def with_keys(**changed):
        return good | {"keys": good["keys"] | changed}

    padded = with_keys(p256dh=b64encode(point).decode(), auth=b64encode(auth).decode())
    assert (await notify(api, room, room.token, padded)).json() == {"subscribed": True}
    stored = site.redis.client.hgetall(keys.room_hash(room.room))
    for subscription, reason, cause in [
        ("yes", "bad_field", "subscription"),
        ({"keys": good["keys"]}, "bad_field", "endpoint"),
        ({"endpoint": good["endpoint"]}, "bad_field", "keys"),
        (with_keys(auth=7), "bad_field", "auth"),
        (good | {"endpoint": "mailto:a@a.example"}, "bad_push_endpoint", "endpoint"),
        (good | {"endpoint": good["endpoint"].ljust(2049, "a")}, "push_endpoint_too_long", "2048"),
        (site.unlisted.subscriber().subscription, "push_origin_not_listed", site.unlisted.origin),
        (with_keys(p256dh=base64url(point[:33] + bytes(32))), "bad_push_key", "p256dh"),
        (with_keys(p256dh=base64url(b"\2" + point[1:33])), "bad_push_key", "p256dh"),
        (with_keys(p256dh="é"), "bad_push_key", "p256dh"),
        (with_keys(auth=base64url(auth[1:])), "bad_push_auth", "auth"),
        (with_keys(auth="a" * 21), "bad_push_auth", "auth"),
    ]:
        refused = await notify(api, room, room.token, subscription)
        assert (refused.status_code, refused.json()["reason"]) == (400, reason)
        assert cause in refused.json()["message"]
        check_reason(refused.json())
    misspelt = {"token": room.token, "subscripton": good}
    refused = await api.http.post(f"/api/rooms/{room.room}/notify", json=misspelt)
    assert refused.status_code == 400
    assert "`subscription`" in refused.json()["message"]
    for token in (room.invite, ""):
        assert (await notify(api, room, token, None)).status_code == 403
    for missing in ("a" * 20, "no"):
        assert (await notify(api, Room(missing, ""), room.token, good)).status_code == 404
    assert site.redis.client.hgetall(keys.room_hash(room.room)) == stored
    await notify(api, room, room.token, None)


async def test_a_starred_entry_takes_only_the_hosts_under_it(api):
    """Nobody joins the room, so no turn comes and nothing is sent."""
    room = await api.create("friend", "paperballs")
    hosts = {"a.push.invalid": 200, "push.invalid": 400, "a.push.invalid.invalid": 400}
    for host, status in hosts.items():
        subscription = Subscriber(f"https://{host}/a").subscription
        assert (await notify(api, room, room.token, subscription)).status_code == status


async def test_with_an_empty_list_no_key_is_offered_and_no_endpoint_taken(
    pool, client_of, tmp_path
):
    """Through `serve`, which hands its options to the node in variables."""
    api = client_of(pool.serve(tmp_path / "data", "--push-origins", "").url)
    assert await api.get("/api/site") == {}
    room = await match(api)
    refused = await notify(api, room, room.token, Subscriber("http://127.0.0.1:1/").subscription)
    assert refused.json()["reason"] == "push_origin_not_listed"

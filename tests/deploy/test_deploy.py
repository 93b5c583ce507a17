"""The deployment's own files, run as plain processes with only their addresses and paths changed."""

import asyncio
import os
import re
import shutil
import ssl
import subprocess
from pathlib import Path

import httpx
from playwright.async_api import expect

from punball.client import connect
from punball.settings import Settings
from tests.support.browser import PHONE
from tests.support.client import cookies, mangled_links, play_with_cookies, raw_get
from tests.support.processes import Process, free_port, wait_for
from tests.support.raw_http import NEW_ROOM
from tests.support.release import Release

ROOT = Path(__file__).parent.parent.parent
DEPLOY = ROOT / "deploy"


def run(*command, **more):
    return subprocess.run(list(map(str, command)), capture_output=True, check=True, **more).stdout


def shipped_redis(pool):
    settings = pool.folder / "redis.conf"
    settings.write_text((DEPLOY / "redis/redis.conf").read_text().replace("dir /data", ""))
    return pool.redis(settings)


def nginx(pool, site_file, port, nodes, idle="60s"):
    folder = pool.folder / "nginx"
    shutil.copytree(DEPLOY / "nginx", folder, dirs_exist_ok=True)
    (folder / site_file).rename(folder / "site.conf")
    servers = " ".join(f"server 127.0.0.1:{node.port};" for node in nodes)
    changes = {
        r"resolver .*": f"upstream nodes {{ {servers} }}",
        r"web:8000": "nodes",
        r"listen 8(080|443)": f"listen 127.0.0.1:{port}",
        r"listen \[::\].*": "",
        r":8081": f":{free_port()}",
        r"/dev/stdout": "/tmp/access.log",
        r"/tmp/": f"{folder}/",
        r"read_timeout 60s": f"read_timeout {idle}",
    }
    for file in (folder / "nginx.conf", folder / "site.conf"):
        for pattern, replacement in changes.items():
            file.write_text(re.sub(pattern, replacement, file.read_text()))
    settings = "daemon off;" + " user root;" * (os.geteuid() == 0)
    command = ["nginx", "-e", "stderr", "-p", folder, "-c", folder / "nginx.conf", "-g", settings]
    pool.start(Process(command, folder / "log"))


def test_a_node_pings_more_often_than_nginx_drops_idle_sockets():
    [idle] = re.findall(r"read_timeout (\d+)s", (DEPLOY / "nginx/nginx.conf").read_text())
    assert Settings.silence_seconds / 2 == 15 < int(idle)


async def test_a_thinking_player_stays_connected_through_nginx_and_metrics_stay_inside(
    pool, client_of
):
    redis = shipped_redis(pool)
    options = ["--trusted-proxies", "127.0.0.1", "--silence-seconds", 4]
    options += ["--public-url", "http://a.example/paper"]
    nodes = [pool.web(redis.url, *options, limits="on") for _ in range(2)]
    pool.worker(redis.url)
    nginx(pool, "plain.conf", port := free_port(), nodes, idle="4s")
    wait_for(lambda: httpx.get(f"http://127.0.0.1:{port}/readyz", trust_env=False).is_success)
    api = client_of(f"http://127.0.0.1:{port}")
    spellings = [
        "/metrics",
        "//metrics",
        "/%6detrics",
        "/r/../metrics",
        "/metrics%0a",
        "/metrics?a",
    ]
    for path in [*spellings, "/paper/metrics", "/PAPER%2fmetrics", "/paper/metrics%0a"]:
        status, body = raw_get(port, path)
        assert (status, "punball_sockets" in body) == (404, False)
    room, player = await api.sit("bot", "paperballs")
    watcher = await api.enter(room, origin=api.url)
    assert sum(node.metric("punball_sockets") for node in nodes) == 2
    await asyncio.sleep(5)  # Longer than nginx keeps an idle socket, so only pings keep these.
    await player.play({"do": "place", "at": [0, 0]})
    await watcher.until(lambda socket: socket.seq == 2)


async def test_nginx_passes_many_cookies_and_mangled_links_and_logs_no_secret(
    site, pool, client_of
):
    node = pool.web(site.redis.url)
    nginx(pool, "plain.conf", port := free_port(), [node])
    wait_for(lambda: httpx.get(f"http://127.0.0.1:{port}/readyz", trust_env=False).is_success)
    api = client_of(f"http://127.0.0.1:{port}")
    await play_with_cookies(api, 64)
    assert (await api.http.get("/", headers=cookies(81))).status_code == 400
    h2c = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}
    assert (await api.http.post("/api/rooms", content=NEW_ROOM, headers=h2c)).status_code == 201
    assert (await api.http.post("/api/rooms", content=b" " * 1_500_000)).json()[
        "code"
    ] == "too_large"
    await check_mangled_links(pool, api, node)


async def check_mangled_links(pool, api, node):
    """Kills the node, since nginx logs the most about a request that it cannot pass on."""
    links = mangled_links("abc", "secret")
    assert {(await api.http.get(path)).status_code for path in links} == {200}
    node.kill()
    assert {(await api.http.get(path)).status_code for path in [*links, "/last"]} == {502}
    access_log, error_log = pool.folder / "nginx/access.log", pool.folder / "nginx/log"
    wait_for(lambda: "/last" in access_log.read_text() and "/last" in error_log.read_text())
    assert '"path":"/r/abc"' in access_log.read_text()
    assert "secret" not in access_log.read_text() + error_log.read_text() + node.log.read_text()


async def test_everything_works_under_a_sub_path_behind_tls(
    site, pool, client_of, new_person, monkeypatch
):
    port, certificates = free_port(), pool.folder / "nginx/certificates"
    certificates.mkdir(parents=True)
    key, chain = certificates / "privkey.pem", certificates / "fullchain.pem"
    subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    run(
        "openssl",
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        *subject,
        "-keyout",
        key,
        "-out",
        chain,
    )
    url = f"https://127.0.0.1:{port}/punball"
    nginx(pool, "tls.conf", port, [node := pool.web(site.redis.url, "--public-url", url)])
    trust = ssl.create_default_context(cafile=chain)
    wait_for(lambda: httpx.get(f"{url}/readyz", verify=trust, trust_env=False).is_success)
    api = client_of(url, ssl=trust)
    for path in ("/metrics", "/punball/metrics", "/PUNBALL/metrics"):
        assert (await api.http.get(path)).status_code == 404
    assert (await api.http.get(f"{url}/r/abc".upper())).status_code == 200

    host, guest = [await new_person(PHONE, url, ignore_https_errors=True) for _ in "ab"]
    await host.page.goto(url)
    await host.activate(host.button("Invite a friend").first)
    invite = await host.page.get_by_label("Invite link").input_value()
    assert invite.startswith(f"{url}/r/{host.room_id}#invite=")
    await guest.page.goto(invite)
    await guest.press("Join")
    await host.headline("Your turn")
    await guest.page.reload()
    await expect(guest.page.locator(".armies")).to_be_visible()
    await guest.sees("Waiting for their move")

    monkeypatch.setenv("SSL_CERT_FILE", str(chain))
    async with connect(invite) as program:
        assert (program.state["status"], len((await program.map())["bases"])) == ("playing", 2)

    for person in (host, guest):
        await person.context.close()
    await check_mangled_links(pool, api, node)


def test_nginx_finds_the_node_that_has_a_page_which_the_release_lacks(site, pool):
    released = pool.web(site.redis.url, program=Release().program)
    nginx(pool, "plain.conf", port := free_port(), [released, site.nodes[0]])
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http:
        wait_for(lambda: http.get("/readyz").is_success)
        for path in ("/daily", "/p/CDFHJK", "/service-worker.js"):
            assert [http.get(path).status_code for _ in range(2)] == [200, 200]
        assert sorted(http.get("/api/live").status_code for _ in range(2)) == [200, 404]
        assert "<html" in http.get("/nowhere").text

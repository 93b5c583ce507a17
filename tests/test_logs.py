"""A stranger cannot make the log grow fast."""

import json
import logging

from punball import logs
from tests.support.processes import wait_for
from tests.support.raw_http import Connections, head


def test_junk_is_logged_a_few_times_and_the_rest_is_counted(site, pool):
    node = pool.web(site.redis.url)
    upgrade = ["Connection: Upgrade", "Upgrade: websocket"]
    junk = [b"junk\r\n", head("GET /api/site", "Origin: https://" + "x" * 9000)]
    junk += [head("GET /ws/a", *upgrade), head("POST /ws/é", *upgrade, "Content-Length: 1")]
    for each in junk * 100:
        with Connections() as connections:
            assert connections.open(node, each).answer()[0] in (400, 403, 405)
    assert node.stop() == 0
    lines = [json.loads(line) for line in node.log.read_text().splitlines()]
    foreign = [line for line in lines if "another origin" in line["message"]]
    assert sum(line.get("left_out", 1) for line in foreign) == 100
    assert node.log.stat().st_size < 20_000
    assert pool.logged_errors() == []


def test_a_noisy_line_hides_no_other_and_is_heard_again_later(capsys, monkeypatch):
    monkeypatch.setattr(logs, "monotonic", lambda: now)
    log, written, now = logging.Logger("test"), [], 0
    log.addHandler(logs.RepeatLimiter())

    def warn(times):
        for _ in range(times):
            log.warning("noisy")

    warn(logs.REPEATS)
    now = logs.WINDOW_SECONDS - 0.01
    warn(1)
    log.warning("other")
    wait_for(lambda: written.extend(capsys.readouterr().err.splitlines()) or len(written) == 12)
    assert set(written[logs.REPEATS :]) == {"other", "1 more like this were left out: noisy"}
    now = logs.WINDOW_SECONDS
    warn(1)
    assert capsys.readouterr().err == "noisy\n"

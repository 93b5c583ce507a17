"""A real worker, whose bot hangs or crashes on some addresses' positions."""

import os
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from punball.storage import keys
from tests.support.client import eventually
from tests.support.maps import DUEL, strike
from tests.support.processes import is_alive

pytestmark = pytest.mark.slow

CORES = max(2, min(os.cpu_count(), 8))
HOG, NEIGHBOUR = "192.0.2.1", "192.0.2.2"


@pytest.fixture(scope="module")
def faulty_site(module_pool):
    redis = module_pool.redis()
    return redis, module_pool.web(redis.url, "--trusted-proxies", "127.0.0.1")


@pytest.fixture
def scene(faulty_site, pool, client_of, tmp_path, monkeypatch):
    redis, node = faulty_site
    redis.client.flushall()
    log = tmp_path / "thoughts"
    log.touch()
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1] / "support/faulty_bots"))
    monkeypatch.setenv("FAULTY_BOTS_LOG", str(log))

    def api_at(address):
        api = client_of(node.url)
        api.http.headers["X-Forwarded-For"] = address
        return api

    def thoughts():
        """Each faulty thought that has begun: the opponent's name, and the process."""
        return [line.split(":") for line in log.read_text().splitlines()]

    return SimpleNamespace(
        redis=redis, worker=pool.worker(redis.url), api_at=api_at, thoughts=thoughts
    )


async def bots_turn(api, name=None, game="paperballs", **options):
    if game == "paperballs":
        return await api.sit("bot", game, name=name, first=1, **options)
    room, player = await api.sit("bot", name=name, timing="off", **options)
    await player.play(strike(next(iter(player.state["units"])), (12, 0)))
    return room, player


async def is_answered(api, name=None, game="paperballs", **options):
    _, player = await bots_turn(api, name, game, **options)
    await player.until(lambda socket: socket.state["turn"] == 0 or socket.state.get("result"))


def lowest_priority(pid):
    threads = psutil.Process(int(pid)).threads()
    return max(os.getpriority(os.PRIO_PROCESS, thread.id) for thread in threads)


async def test_cheap_turns_pass_an_address_whose_turns_hang_in_every_queue(scene):
    hog, neighbour = scene.api_at(HOG), scene.api_at(NEIGHBOUR)
    stuck = [await bots_turn(hog, f"hang {n}", level="hard") for n in range(2 * CORES)]
    await eventually(lambda: len(scene.thoughts()) >= CORES)
    await is_answered(hog, level="easy")

    for options in ({}, {"map": DUEL}):
        stuck += [await bots_turn(hog, "hang", "punball", **options) for _ in range(CORES)]
    await eventually(lambda: len(scene.thoughts()) > CORES)
    await is_answered(neighbour, level="easy")
    await is_answered(neighbour, game="punball")
    await is_answered(neighbour, game="punball", map=DUEL)
    assert len(scene.thoughts()) == CORES + 1
    assert all([(await hog.position(room))["seq"] == player.seq for room, player in stuck])

    children = scene.worker.children()
    scene.worker.kill()
    await eventually(lambda: not any(map(is_alive, children)))


async def test_a_claim_is_renewed_until_the_position_is_left(scene):
    room, player = await bots_turn(scene.api_at(HOG), "hang")
    [(_, pid)] = await eventually(scene.thoughts)

    def claimed_until():
        return scene.redis.client.zscore(
            keys.due(keys.shard_of(room.room), "paperballs"), room.room
        )

    first, thinker = claimed_until(), psutil.Process(int(pid))
    await eventually(lambda: claimed_until() > first)
    assert claimed_until() < first + 5000, "it lapsed, and was claimed again"
    assert len(scene.thoughts()) == 1
    await player.play({"do": "resign"})
    await eventually(lambda: not is_alive(thinker))
    assert "gave no answer" not in scene.worker.log.read_text()


async def test_a_turn_is_played_if_its_process_dies_or_runs_out_of_memory(scene):
    for fault in ("die", "greedy"):
        await is_answered(scene.api_at(HOG), fault)
    assert [name for name, _ in scene.thoughts()] == ["die", "die", "greedy", "greedy"]
    assert "MemoryError" in scene.worker.log.read_text()


async def test_long_or_numerous_thoughts_give_way_to_other_programs(scene):
    usual = os.getpriority(os.PRIO_PROCESS, 0)
    lowered = 10 if psutil.LINUX else usual
    await bots_turn(scene.api_at(HOG), "long")
    [(_, pid)] = await eventually(scene.thoughts)
    await eventually(lambda: lowest_priority(pid) == lowered)
    assert psutil.Process(int(pid)).nice() == usual
    for _ in range(CORES - 1):
        await bots_turn(scene.api_at(HOG), "hang")
    await eventually(lambda: len(scene.thoughts()) == CORES)
    await eventually(lambda: lowest_priority(scene.thoughts()[-1][1]) == lowered)

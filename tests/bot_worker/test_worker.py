import json
import signal

import httpx
import pytest

from punball.bot_worker.thinker import Stumped, Thinker
from punball.bot_worker.turn import take_turn
from punball.rooms import keys
from punball.rooms.store import Store
from tests.support.client import eventually
from tests.support.maps import DUEL, NORTH, strike
from tests.support.processes import free_port, is_alive, wait_for


@pytest.fixture
async def quiet(farm, reach):
    """A site with no worker yet."""
    redis = farm.redis()
    return redis, reach(farm.web(redis.url).url)


async def bots_turn(api, game="punball", **options):
    if game == "paperballs":
        return await api.sit("bot", game, first=1, **options)
    room, player = await api.sit("bot", timing="off", **options)
    await player.play(strike(next(iter(player.state["units"])), (12, 0)))
    return room, player


def has_answered(player):
    return player.state["turn"] == 0 or player.state["status"] != "playing"


async def thinkers(worker):
    """The processes of the two built-in lanes, in the order that they were started."""
    await eventually(lambda: len(worker.children()) == 2)
    return sorted(worker.children(), key=lambda child: (child.create_time(), child.pid))


async def test_a_turn_waits_for_a_worker_and_is_played_once_by_one_of_several(quiet, farm):
    redis, api = quiet
    rooms = [await bots_turn(api, "paperballs", level="easy") for _ in range(12)]
    assert rooms[0][1].presence[0] == [True, False]
    assert "punball_bot_queue_age_seconds 0.0\n" not in (await api.http.get("/metrics")).text
    workers = [farm.worker(redis.url), farm.worker(redis.url)]
    for _, player in rooms:
        await player.until(lambda socket: has_answered(socket) and socket.presence[0][1])
    await eventually(lambda: not redis.client.keys("*:due:*"))
    assert [(await api.position(room))["seq"] for room, _ in rooms] == [1] * 12
    # One may have done all the work before the other was far enough up to handle a signal.
    await eventually(lambda: all(len(worker.children()) >= 2 for worker in workers))
    assert [worker.stop() for worker in workers] == [0, 0]
    await player.until(lambda socket: not socket.presence[0][1])


async def test_a_worker_that_dies_holding_a_job_leaves_it_to_the_next(quiet, farm):
    redis, api = quiet
    worker = farm.worker(redis.url)
    children = await thinkers(worker)
    children[1].suspend()
    room, player = await bots_turn(api, "paperballs")
    due = keys.due(keys.shard_of(room.room), "paperballs")
    await eventually(
        lambda: redis.client.zscore(due, room.room) > 1000 * (redis.client.time()[0] + 2)
    )
    worker.kill()
    children[1].resume()
    farm.worker(redis.url)
    assert (await player.next("diff"))["by"] == 1
    assert (await api.position(room))["seq"] == 1
    await eventually(lambda: not any(is_alive(child) for child in children))


async def test_while_the_bot_thinks_no_other_room_waits(quiet, farm):
    redis, api = quiet
    stuck = (await thinkers(farm.worker(redis.url)))[1]
    stuck.suspend()
    _, waiting = await bots_turn(api, "paperballs")
    for game, options in [("punball", {}), ("punball", {"map": DUEL}), ("paperballs", {})]:
        await (await bots_turn(api, game, **options))[1].until(has_answered)
    stuck.send_signal(signal.SIGKILL)
    await waiting.until(has_answered)


class Interrupted(Thinker):
    def __init__(self, meanwhile):
        super().__init__()
        self._meanwhile = meanwhile

    async def choose(self, founding, state):
        action = await super().choose(founding, state)
        await self._meanwhile()
        await self.stop()
        return action


@pytest.mark.parametrize("actions", [["resign"], ["resign", "rematch"]])
async def test_an_answer_that_comes_after_a_resignation_or_a_rematch_is_dropped(quiet, actions):
    redis, api = quiet
    room, player = await bots_turn(api)

    async def meanwhile():
        for action in actions:
            await player.play({"do": action})

    async with Store(redis.url) as store:
        await take_turn(store, "punball", room.room, Interrupted(meanwhile))
    assert await api.position(room) == {"seq": 1 + len(actions), "state": player.state}
    assert redis.client.keys("*:due:*") == []


async def test_a_position_that_keeps_crashing_it_is_logged_and_gets_a_plain_action(quiet, caplog):
    redis, api = quiet
    room, player = await api.sit("bot", map=DUEL, timing="off")
    await player.play(strike("t1", NORTH))

    class Misled(Thinker):
        async def choose(self, founding, state):
            return await super().choose(founding, None)

    async with Store(redis.url) as store:
        await take_turn(store, "punball:custom", room.room, thinker := Misled())
        await thinker.stop()
    assert (await player.next("diff"))["events"][0]["do"] == "move"
    assert [(r.room, "AttributeError" in r.getMessage()) for r in caplog.records] == [
        (room.room, True)
    ] * 2


async def test_a_think_that_never_ends_is_given_up(quiet, monkeypatch):
    redis, api = quiet
    room, _ = await bots_turn(api)
    monkeypatch.setattr("punball.bot_worker.thinker.PATIENCE_SECONDS", 0.2)
    thinker = Thinker()
    process = await thinker.start()
    process.send_signal(signal.SIGSTOP)
    async with Store(redis.url) as store:
        founding, position = await store.load(room.room)
    with pytest.raises(Stumped):
        await thinker.choose(founding, position.state)
    assert process.returncode == -signal.SIGKILL


async def test_jobs_with_nothing_to_do_are_dropped_and_a_newer_room_is_left(quiet, farm):
    redis, api = quiet
    idle, newer = await api.create("bot"), await api.create("bot", "paperballs", first=1)
    redis.client.hset(keys.room_hash(newer.room), "format", 2)
    for room_id in (idle.room, "a" * 20):
        redis.client.zadd(keys.due(keys.shard_of(room_id), "punball"), {room_id: 0})
    port = free_port()
    worker = farm.worker(redis.url, "--metrics-port", port)
    await eventually(lambda: not redis.client.keys("*:due:punball"))
    await eventually(lambda: "format 2" in worker.log.read_text())
    assert json.loads(worker.log.read_text().splitlines()[0])["room"] == newer.room
    scrape = wait_for(lambda: httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False))
    assert "punball_bot_queue_age_seconds" in scrape.text

import asyncio
import json
import signal
from itertools import count

import httpx
import pytest

from punball.bot_worker import bot_process, dispatcher
from punball.bot_worker.bot_pool import BotPool
from punball.bot_worker.bot_process import BotProcess
from punball.bot_worker.turn import take_turn
from punball.destinations import make_outbox
from punball.engine.game import RunRecord
from punball.engine.paperballs.game import Paperballs
from punball.protocol.reasons import Reasons
from punball.rooms.store import RoomStore
from punball.storage import keys
from punball.storage.errors import Unavailable
from punball.storage.redis_client import RedisClient
from tests.support.client import eventually
from tests.support.maps import DUEL, NORTH, strike
from tests.support.processes import free_port, is_alive, wait_for
from tests.support.shortcuts import force_state

pytestmark = pytest.mark.slow


@pytest.fixture
def no_worker(empty_site, client_of):
    return empty_site.redis, client_of(empty_site.url)


async def bots_turn(api, game="punball", **options):
    if game == "paperballs":
        return await api.sit("bot", game, first=1, **options)
    room, player = await api.sit("bot", timing="off", **options)
    await player.play(strike(next(iter(player.state["units"])), (12, 0)))
    return room, player


def has_answered(player):
    return player.state["turn"] == 0 or player.state["status"] != "playing"


async def bot_processes(worker):
    """The two that a worker starts with, in the order that it uses them."""
    await eventually(lambda: len(worker.children()) == 2)
    return sorted(worker.children(), key=lambda child: (child.create_time(), child.pid))


async def until_claimed(redis, room):
    due = keys.due(keys.shard_of(room.room), "paperballs")
    await eventually(
        lambda: redis.client.zscore(due, room.room) > 1000 * (redis.client.time()[0] + 2)
    )


async def test_a_turn_waits_for_a_worker_and_is_played_once_by_one_of_several(no_worker, pool):
    redis, api = no_worker
    rooms = [await bots_turn(api, "paperballs", level="easy") for _ in range(12)]
    await rooms[0][1].until(lambda socket: socket.presence[0] == [True, False])
    assert "punball_bot_queue_age_seconds 0.0\n" not in (await api.http.get("/metrics")).text
    workers = [pool.worker(redis.url), pool.worker(redis.url)]
    for _, player in rooms:
        await player.until(lambda socket: has_answered(socket) and socket.presence[0][1])
    await eventually(lambda: not redis.client.keys("*:due:*"))
    assert [(await api.position(room))["seq"] for room, _ in rooms] == [1] * 12
    # One may have done all the work before the other was far enough up to handle a signal.
    await eventually(lambda: all(len(worker.children()) >= 2 for worker in workers))
    assert [worker.stop() for worker in workers] == [0, 0]
    await player.until(lambda socket: not socket.presence[0][1])


async def test_a_worker_that_dies_holding_a_job_leaves_it_to_the_next(no_worker, pool):
    redis, api = no_worker
    worker = pool.worker(redis.url)
    children = await bot_processes(worker)
    children[0].suspend()
    room, player = await bots_turn(api, "paperballs")
    await until_claimed(redis, room)
    worker.kill()
    children[0].resume()
    pool.worker(redis.url)
    assert (await player.next("diff"))["by"] == 1
    assert (await api.position(room))["seq"] == 1
    await eventually(lambda: not any(is_alive(child) for child in children))


async def test_while_the_bot_thinks_no_other_room_waits(no_worker, pool):
    redis, api = no_worker
    stuck = (await bot_processes(pool.worker(redis.url)))[0]
    stuck.suspend()
    room, waiting = await bots_turn(api, "paperballs")
    await until_claimed(redis, room)  # Or a later room's turn might get the stuck process.
    for game, options in [("punball", {}), ("punball", {"map": DUEL}), ("paperballs", {})]:
        await (await bots_turn(api, game, **options))[1].until(has_answered)
    stuck.send_signal(signal.SIGKILL)
    await waiting.until(has_answered)


class Interrupted(BotProcess):
    def __init__(self, meanwhile):
        super().__init__()
        self._meanwhile = meanwhile

    async def choose(self, config, state):
        action = await super().choose(config, state)
        await self._meanwhile()
        await self.stop()
        return action


@pytest.mark.parametrize("actions", [["resign"], ["resign", "rematch"]])
async def test_an_answer_that_comes_after_a_resignation_or_a_rematch_is_dropped(no_worker, actions):
    redis, api = no_worker
    room, player = await bots_turn(api)

    async def meanwhile():
        for action in actions:
            await player.play({"do": action})

    async with RedisClient(redis.url) as client:
        await take_turn(client, "punball", room.room, Interrupted(meanwhile))
    assert await api.position(room) == {"seq": 1 + len(actions), "state": player.state}
    assert redis.client.keys("*:due:*") == []


async def test_a_position_that_keeps_crashing_it_is_logged_and_gets_a_plain_action(
    no_worker, caplog
):
    redis, api = no_worker
    room, player = await api.sit("bot", map=DUEL, timing="off")
    await player.play(strike("t1", NORTH))

    class Misled(BotProcess):
        async def choose(self, config, state):
            return await super().choose(config, None)

    async with RedisClient(redis.url) as client:
        await take_turn(client, "punball:custom", room.room, bot := Misled())
        await bot.stop()
    assert (await player.next("diff"))["events"][0]["do"] == "move"
    assert [(r.room, "AttributeError" in r.getMessage()) for r in caplog.records] == [
        (room.room, True)
    ] * 2


async def test_a_think_that_never_ends_is_given_up_for_a_plain_action(
    no_worker, monkeypatch, caplog
):
    redis, api = no_worker
    room, _ = await bots_turn(api)
    monkeypatch.setattr("punball.bot_worker.bot_process.TIMEOUT_SECONDS", 0.2)
    bot = BotProcess()
    process = await bot.start()
    process.send_signal(signal.SIGSTOP)
    async with RedisClient(redis.url) as client:
        await take_turn(client, "punball", room.room, bot)
    assert (process.returncode, (await api.position(room))["seq"]) == (-signal.SIGKILL, 2)
    assert caplog.messages == ["The bot failed: The bot gave no answer in 0.2 s."]


async def test_a_turn_is_played_even_if_no_process_can_start(no_worker, monkeypatch):
    redis, api = no_worker
    room, _ = await bots_turn(api, "paperballs")
    monkeypatch.setattr(bot_process, "_COMMAND", ["/no/such/program"])
    async with RedisClient(redis.url) as client, BotPool(2) as bots, bots.borrow() as bot:
        await take_turn(client, "paperballs", room.room, bot)
    assert (await api.position(room))["seq"] == 1


async def test_a_turn_that_redis_fails_is_handed_back_before_its_lease_ends(no_worker, monkeypatch):
    redis, api = no_worker
    room, _ = await bots_turn(api, "paperballs")
    shard, claims = keys.shard_of(room.room), []

    def score():
        return redis.client.zscore(keys.due(shard, "paperballs"), room.room)

    async def fail(*_):
        claims.append(score())
        raise Unavailable(Reasons.STORE_AWAY)

    monkeypatch.setattr(dispatcher, "take_turn", fail)
    monkeypatch.setattr(dispatcher, "_HAND_BACK_SECONDS", 0.01)
    async with RedisClient(redis.url) as client, asyncio.TaskGroup() as tasks:
        outbox = make_outbox(client)
        dispatcher.Dispatcher(client, outbox, BotPool(1), tasks).wake(shard, "paperballs")
    assert score() < claims[0]


async def test_jobs_with_nothing_to_do_are_dropped_and_a_newer_room_is_left(no_worker, pool):
    redis, api = no_worker
    idle, newer = await api.create("bot"), await api.create("bot", "paperballs", first=1)
    redis.client.hset(keys.room_hash(newer.room), "format", 99)
    for room_id in (idle.room, "a" * 20):
        redis.client.zadd(keys.due(keys.shard_of(room_id), "punball"), {room_id: 0})
    port = free_port()
    worker = pool.worker(redis.url, "--metrics-port", port)
    await eventually(lambda: not redis.client.keys("*:due:punball"))
    await eventually(lambda: "format 99" in worker.log.read_text())
    assert json.loads(worker.log.read_text().splitlines()[0])["room"] == newer.room
    scrape = wait_for(lambda: httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False))
    assert "punball_bot_queue_age_seconds" in scrape.text


async def test_the_bot_is_not_given_the_rooms_seed(no_worker, monkeypatch):
    redis, api = no_worker
    room, _ = await bots_turn(api, "paperballs", level="easy")
    sent, pack = [], bot_process.pack
    monkeypatch.setattr(bot_process, "pack", lambda value: sent.append(pack(value)) or sent[-1])
    async with RedisClient(redis.url) as client:
        await take_turn(client, "paperballs", room.room, bot := BotProcess())
        await bot.stop()
        config, position = await RoomStore(client).load(room.room)
    assert (position.seq, len(config.seed), config.seed in sent[0]) == (1, 32, False)


async def test_a_turns_entry_is_delivered_and_a_stuck_one_beside_it_is_logged_once(
    no_worker, monkeypatch, caplog
):
    redis, api = no_worker
    room, _ = await bots_turn(api, "paperballs", level="easy")
    shard, scores = keys.shard_of(room.room), count()
    redis.client.hset(keys.outbox(shard, "leaderboard"), "newer", json.dumps({"format": 99}))
    monkeypatch.setattr(
        Paperballs, "record", lambda *_: RunRecord("run", "Ann", -next(scores), 1, "old-town")
    )
    async with RedisClient(redis.url) as client, BotPool(1) as bots:
        outbox = make_outbox(client)

        async def play_due_jobs():
            async with asyncio.TaskGroup() as tasks:
                dispatcher.Dispatcher(client, outbox, bots, tasks).wake(shard, "paperballs")

        await play_due_jobs()
        assert redis.client.hexists(keys.ROWS, "run")
        await force_state(redis.url, room, turn=1)
        await play_due_jobs()
    assert (await api.position(room))["seq"] == 3
    assert ["format 99" in line for line in caplog.messages] == [True]

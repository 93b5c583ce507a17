import asyncio

from redis.crc import key_slot

from punball.storage import keys
from tests.support.client import eventually

RENAME = {"do": "name", "name": "Ann"}


async def test_a_room_lives_through_a_move_of_its_slot_and_the_death_of_its_primary(
    pool, client_of
):
    redises = pool.cluster()
    one, two = (client_of(pool.web(redis.url).url) for redis in (redises[0], redises[5]))
    pool.worker(redises[4].url)
    room, player = await one.sit("bot", "paperballs", first=1)
    watcher = await two.enter(room)
    await player.until(lambda socket: socket.state["turn"] == 0 and socket.presence[1] == 1)

    others = [(await one.create(game="paperballs")).room for _ in range(12)]
    assert list((await two.changes(dict.fromkeys(others, 0)))["rooms"]) == others

    async def renamed(name):
        async def committed():
            return (await player.act({"do": "name", "name": name}, name))["t"] != "refused"

        await eventually(committed)
        await watcher.until(lambda socket: socket.state["names"][0] == name)

    slot = key_slot(keys.room_hash(room.room))
    primaries = [redis for redis in redises if redis.client.role()[0] == b"master"]

    def cluster(redis, *words):
        return redis.client.execute_command("CLUSTER", *words)

    source = next(redis for redis in primaries if cluster(redis, "COUNTKEYSINSLOT", slot))
    target = next(redis for redis in primaries if redis is not source)
    cluster(target, "SETSLOT", slot, "IMPORTING", cluster(source, "MYID"))
    cluster(source, "SETSLOT", slot, "MIGRATING", cluster(target, "MYID"))
    moving = cluster(source, "GETKEYSINSLOT", slot, 100)
    source.client.migrate("127.0.0.1", target.port, moving, 0, 5000)
    assert (await player.act(RENAME))["code"] == "unavailable"
    polled = await two.changes(dict.fromkeys([room.room, *others], 0))
    assert (room.room in polled["rooms"], bool(polled["rooms"]), polled["gone"]) == (
        False,
        True,
        [],
    )
    for redis in (target, *primaries):
        cluster(redis, "SETSLOT", slot, "NODE", cluster(target, "MYID"))
    await renamed("moved")

    await asyncio.to_thread(target.client.wait, 1, 5000)
    target.kill()
    await renamed("failed over")
    await player.play({"do": "resign"})
    await player.play({"do": "rematch"})
    placed = await player.play({"do": "place", "at": [0, 0]})
    await watcher.until(lambda socket: socket.seq > placed["seq"])

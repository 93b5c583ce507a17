import asyncio

import pytest

from punball.storage import keys
from tests.support.client import eventually
from tests.support.push import push_service, subscribe

ROOMS = 12


@pytest.mark.slow
async def test_each_seat_gets_one_notice_once_it_is_away_even_across_a_failover(pool, client_of):
    redises = pool.cluster()
    async with push_service() as service:
        options = ("--push-origins", service.origin, "--notice-seconds", 0)
        one, two = (client_of(pool.web(redis.url, *options).url) for redis in redises[::5])
        key = (await one.get("/api/site"))["push_key"]
        rooms = [await one.join(await one.create("friend", "paperballs")) for _ in range(ROOMS)]
        sockets = [await two.enter(room, room.token) for room in rooms]
        seats = [await subscribe(one, room, room.token, service.subscriber()) for room in rooms]

        for socket in sockets[::2]:
            await socket.send("visible", on=False)
        for room, seat in zip(rooms[::2], seats[::2], strict=True):
            assert (await seat.notice())["room"] == room.room
        assert not any(seat.requests for seat in seats[1::2])

        # No notice can be signed until this one's replica has taken over. WAIT covers only what its
        # own connection has written, and all that came before it.
        primaries = (redis for redis in redises if redis.client.role()[0] == b"master")
        doomed = next(redis for redis in primaries if redis.client.keys(keys.PUSH_KEY))
        doomed.client.set(keys.PUSH_KEY, doomed.client.get(keys.PUSH_KEY))
        await asyncio.to_thread(doomed.client.wait, 1, 5000)
        doomed.kill()
        for socket in sockets:
            socket.cut()
        await eventually(lambda: all(seat.requests for seat in seats), seconds=60)
        assert [len(seat.requests) for seat in seats] == [1] * ROOMS
        assert (await two.get("/api/site"))["push_key"] == key

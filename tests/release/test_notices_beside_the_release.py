"""Turn notices while a released node, which knows nothing of them, shares the Redis."""

import asyncio

from punball.rooms.hub import CHECK_SECONDS
from tests.support.paperballs import place
from tests.support.push import push_service, subscribe


async def test_a_socket_on_a_released_node_counts_as_present(release, pool, client_of):
    async with push_service() as service:
        redis = pool.redis()
        released = pool.web(redis.url, program=release.program)
        options = ("--push-origins", service.origin, "--notice-seconds", 0)
        old, new = client_of(released.url), client_of(pool.web(redis.url, *options).url)
        rooms = [await old.join(await old.create("friend", "paperballs")) for _ in range(2)]
        present = await old.enter(rooms[0], rooms[0].token)
        await old.enter(rooms[1], rooms[1].guest)
        here, away = [await subscribe(new, r, r.token, service.subscriber()) for r in rooms]

        await away.request()
        await asyncio.sleep(CHECK_SECONDS)
        assert here.requests == []
        await present.play(place(0, 0))
        assert "Traceback" not in released.log.read_text()

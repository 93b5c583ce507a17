"""Firefox holds back a socket for longer after each one that failed, up to a minute."""

import time

import pytest

OUTAGE_SECONDS = 150


@pytest.mark.parametrize("visitor", ["firefox"], indirect=True)
async def test_the_page_is_back_within_10_s_of_a_long_outage(visitor, site, pool, api):
    node = pool.web(site.redis.url)
    room, elsewhere = await api.sit(game="paperballs")
    visitor.visit(f"{node.url}/r/{room.room}#seat={room.token}")
    visitor.headline("Blue’s turn")
    node.kill()
    await elsewhere.play({"do": "place", "at": [0, 0]})
    time.sleep(OUTAGE_SECONDS)
    node.start()
    back_at = time.monotonic()
    visitor.find("h1", "Red’s turn", seconds=90)
    seconds = time.monotonic() - back_at
    print(f"The page caught up {seconds:.1f} s after the server was back.")
    assert seconds < 10

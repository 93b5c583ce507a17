"""A socket's first message."""

import pytest
from websockets import InvalidStatus

from punball.protocol import limits
from tests.support.client import cookies, play_with_cookies


@pytest.mark.parametrize(
    ("message", "code"),
    [({"t": "hello", "v": 2}, 4400), ({"t": "hello"}, 4400), ({"t": "ping"}, 4400),
     ({"t": "hello", "v": 1, "token": "guess"}, 4403)],
)  # fmt: skip
async def test_a_bad_hello_closes_the_socket(api, message, code):
    socket = await api.connect((await api.create()).room)
    await socket.send(**message)
    assert await socket.closing_code() == code


async def test_a_first_frame_that_is_no_message_closes_the_socket(api):
    socket = await api.connect((await api.create()).room)
    await socket.connection.send("hello")
    assert await socket.closing_code() == 4400


@pytest.mark.slow
async def test_only_a_socket_that_says_no_hello_in_time_is_closed(site, pool, client_of):
    api = client_of(pool.web(site.redis.url, "--hello-seconds", 2).url)
    room, prompt = await api.sit()
    assert await (await api.connect(room.room)).closing_code() == 4400
    await prompt.play({"do": "resign"})


async def test_cookies_are_no_obstacle_up_to_the_limit_on_a_head(api):
    await play_with_cookies(api, 64)
    with pytest.raises(InvalidStatus, match="431"):
        await api.connect("a" * 20, additional_headers=cookies(limits.HEAD_BYTES // 1024))

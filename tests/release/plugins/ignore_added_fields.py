"""A plugin for the release's own pytest run.

The released protocol tells clients to ignore fields that they do not know, but two of its tests
compare a whole `pong`. This makes their client ignore the one field that has been added to it.
"""

import pytest


@pytest.fixture(autouse=True)
def ignore_the_time_in_a_pong(monkeypatch):
    from tests.support.client import Socket  # The release's.

    receive = Socket.receive

    async def receive_known_fields(socket):
        message = await receive(socket)
        if message["t"] == "pong":
            del message["now"]
        return message

    monkeypatch.setattr(Socket, "receive", receive_known_fields)

import asyncio
import subprocess
import sys

import pytest

from examples import bot
from punball.client import join_party
from tests.support.examples import play_and_watch, running
from tests.support.maps import sketch
from tests.support.pairing import Party

pytestmark = pytest.mark.slow
OUTRANGED = sketch(s1=(6, 15), s2=(15, 6), s3=(2, 2), T1=(15, 15))
"""Whichever soldier side 0 moves first, the tank has a shot."""


@pytest.mark.parametrize(
    ("game", "options", "play"),
    [
        ("punball", {"map": OUTRANGED, "timing": "off"}, "and hits"),
        ("paperballs", {"size": 4, "diagonals": "main"}, "slides from"),
    ],
)
async def test_the_bot_accepts_an_invitation_and_the_spectator_prints_the_match(
    site, game, options, play
):
    state, lines = await play_and_watch(site.url, game, options)
    winner = {0: "Al", 1: "Example bot", None: "Nobody"}[state["result"].get("winner")]
    assert lines[0] == f"Watching {game}: Al against Side 1"
    assert lines[-1] == f"{winner} wins: {state['result']['reason']}"
    assert any(line.startswith("Example bot") and play in line for line in lines)


async def test_the_bot_plays_a_party_to_its_end(site, api):
    party = await Party.create(api, options={"size": 3})
    await party.host("start")
    async with running("bot.py", link := f"{site.url}/p/{party.code}") as said:
        async for match in join_party(link):
            await asyncio.gather(party.host("end"), bot.play(match))
        assert (await said.read()).count(b"Played side") == 2
    assert (await party.read())["status"] == "over"


def test_the_client_loads_no_server():
    script = "import sys, punball.client; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-P", "-c", script], text=True).split()
    assert "punball.client" in loaded
    assert not {"redis", "starlette", "uvicorn", "uvloop", "websockets.asyncio.server"} & {*loaded}

"""What bots and sheets keep. `scripts/bench bot_costs` measures more maps."""

import gc
import weakref

import numpy as np
import pytest

from punball.bot_worker.bot_process import BotProcess
from punball.bot_worker.cache import SizedCache
from punball.rooms import lobby, sheets
from tests.support.costly_maps import costly_maps, plain
from tests.support.maps import disc, sketch
from tests.support.thinking import peak_mib, play_turns


@pytest.fixture
async def thinker(monkeypatch):
    monkeypatch.delenv("COVERAGE_PROCESS_CONFIG", raising=False)  # It has memory of its own.
    bot = BotProcess()
    yield bot, (await bot.start()).pid
    await bot.stop()


@pytest.mark.slow
async def test_a_bot_process_stays_under_150_mib_on_the_costliest_maps(thinker):
    bot, pid = thinker
    for document in costly_maps().values():
        await play_turns(bot, "punball", {"map": document})
    assert peak_mib(pid) < 150


@pytest.mark.slow
async def test_a_bot_process_stops_growing_however_many_maps_it_sees(thinker):
    bot, pid = thinker
    peaks = []
    for number in range(16):
        await play_turns(bot, "punball", {"map": plain(number)})
        peaks.append(peak_mib(pid))
    assert peaks[-1] - peaks[7] < 8, peaks


async def test_open_rooms_do_not_each_keep_a_large_sheet():
    trees = [disc("tree", 5 + n % 20, 5 + n // 20, 0.25) for n in range(120)]
    document, rooms, opened = sketch(*trees, t1=(2, 2), T1=(28, 28)), [], []
    for number in range(24):
        config, _ = lobby.lay_out(
            "punball", "local", {"map": document | {"name": str(number)}}, {"": None}
        )
        rooms.append(await sheets.open_room("room", config))
        opened.append(weakref.ref(rooms[-1].sheet))
    gc.collect()
    assert sum(sheet() is not None for sheet in opened) <= 16
    assert rooms[0].sheet.name == "0"


def test_the_cache_drops_what_was_used_longest_ago_until_the_rest_fits():
    cache, made = SizedCache(most_bytes=350_000), []
    for key, size in zip("abcadabea", [100] * 7 + [300, 100], strict=True):
        cache.get(
            key, lambda key=key, size=size: made.append(key) or np.zeros(size * 1000, np.int8)
        )
    assert "".join(made) == "abcdbea"

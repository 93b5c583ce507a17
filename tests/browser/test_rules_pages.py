"""The rules pages say what a referee needs, with the engine's own figures."""

import pytest
from playwright.async_api import expect

from punball.engine.paperballs.figures import MOST_SLIDES, USUAL_SIZE
from punball.engine.punball.figures import BASE_HIT_POINTS, QUIET_TURNS, WADING_REACH

RULES = {
    "punball": [
        "Trees, rocks, ridges and ruins are cover",
        "one of its own side’s boats",
        "the path ends at cover, at either base",
        "never on water",
        "hit your own base",
        f"at most {WADING_REACH} squares of water",
        f"after {QUIET_TURNS} turns in a row, counting both sides",
        f"{BASE_HIT_POINTS} for each hit that its base can still take",
    ],
    "paperballs": [
        f"{USUAL_SIZE} in a row on the usual",
        "A slanting line wins even where none is drawn",
        "you pass",
        f"after {MOST_SLIDES} slides",
    ],
}


@pytest.mark.parametrize("game", RULES)
async def test_a_newcomer_could_referee(phone, game):
    await phone.visit(f"rules/{game}")
    for rule in RULES[game]:
        await expect(phone.page.locator("main")).to_contain_text(rule)

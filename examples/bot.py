"""A bot that accepts an invitation or joins a party: python bot.py LINK"""

import asyncio
import sys
from math import dist
from random import Random
from typing import Any

from punball.client import Refused, connect, join_party, join_room, legal_actions, preview


def choose(state: Any, map: Any) -> Any:
    """Take a shot that hits. With none, stray towards a near enemy, and so round obstacles."""
    rng = Random(str(state))
    if map is None:  # Paperballs
        return rng.choice(legal_actions(state))
    if "streak" in state:
        return {"do": "land", "distance": state["streak"]["clear"][-1][1]}
    units = [unit | {"id": id} for id, unit in state["units"].items() if unit["kind"] != "boat"]
    pairs = [(a, b) for a in units for b in units if a["side"] == state["turn"] != b["side"]]
    for own, foe in sorted(pairs, key=lambda p: -dist(p[0]["at"], p[1]["at"]) * rng.uniform(1, 2)):
        pull = [110 * (a - b) for a, b in zip(own["at"], foe["at"], strict=True)]
        shot = {"do": "strike", "unit": own["id"], "pull": pull, "hold_ms": 760}
        if preview(map, state, shot).get("hit", {}).get("id") == foe["id"]:
            return shot
    return shot | {"do": "move", "pull": [rng.gauss(part, 1000) for part in pull]}


async def play(match: dict[str, Any]) -> None:
    async with connect(**match) as seat:
        while await seat.my_turn():
            try:
                await seat.act(choose(seat.state, await seat.map()))
            except Refused as refused:
                if refused.code != "stale":  # Stale: the clock ran out, or the other side resigned.
                    raise
        print("Played side", *seat.sides, "with the result", seat.state["result"])


async def main(link: str) -> None:
    if "invite" in link.lower():
        return await play(await join_room(link, name="Example bot"))
    async for match in join_party(link, name="Example bot"):
        await play(match)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1] if sys.argv[1:] else input("Paste the link: ")))

"""A bot that accepts an invitation or joins a party: python bot.py LINK"""

import asyncio
import sys
from math import dist
from typing import Any

from punball.client import Refused, connect, join_party, join_room, legal_actions, preview


def urgency(board: list[str], action: Any) -> int:
    """In Paperballs: how near one side is to filling the row or column that a ball goes to."""
    x, y = action.get("at") or action["to"]
    return max(abs(it.count("0") - it.count("1")) for it in (board[y], [row[x] for row in board]))


def choose(state: Any, map: Any) -> Any:
    """Take the nearest shot that hits. With none, close in, by another way each turn."""
    if map is None:
        return max(legal_actions(state), key=lambda action: urgency(state["board"], action))
    if "streak" in state:
        return {"do": "land", "distance": state["streak"]["clear"][-1][1]}
    units, foe = state["units"], 1 - state["turn"]
    at = {id: u["at"] for id, u in units.items() if u["kind"] != "boat"} | {foe: map["bases"][foe]}
    mine = [id for id in at if id in units and units[id]["side"] != foe]
    pairs = [(unit, target) for unit in mine for target in at if target not in mine]
    shots = []
    for unit, target in sorted(pairs, key=lambda pair: dist(at[pair[0]], at[pair[1]])):
        pull = [110 * (a - b) for a, b in zip(at[unit], at[target], strict=True)]
        shots.append({"do": "strike", "unit": unit, "pull": pull, "hold_ms": 760})
        if preview(map, state, shots[-1]).get("hit", {}).get("id") == target:
            return shots[-1]
    return shots[state["quiet"] // 2 % len(shots)] | {"do": "move"}


async def play(match: dict[str, Any]) -> None:
    async with connect(**match) as seat:
        map = await seat.map()
        while await seat.my_turn():
            try:
                await seat.act(choose(seat.state, map))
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
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    asyncio.run(main(sys.argv[1]))

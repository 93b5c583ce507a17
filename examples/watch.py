"""Prints a match of either game as it is played: python watch.py LINK"""

import asyncio
import sys
from typing import Any

from punball.client import connect


def describe(event: dict[str, Any]) -> str:
    match event:
        case {"e": "stroke", "do": "move", "unit": unit}:
            return f"moves {unit}"
        case {"e": "stroke", "unit": unit, "hit": {"what": "base", "id": side}}:
            return f"fires {unit} and hits side {side}'s base"
        case {"e": "stroke", "unit": unit, "hit": hit}:
            return f"fires {unit} and hits {hit.get('id', hit['what'])}"
        case {"e": "stroke", "unit": unit}:
            return f"fires {unit} and misses"
        case {"e": "place", "at": at}:
            return f"places a ball at {at}"
        case {"e": "slide", "from": start, "to": to}:
            return f"slides from {start} to {to}"
        case {"e": "pass"}:
            return "cannot move"
        case {"e": "timeout"}:
            return "runs out of time"
    return f"does something new: {event}"


def name(state: dict[str, Any], side: int) -> str:
    return str(state["names"][side] or f"Side {side}")


async def main(link: str) -> None:
    async with connect(link) as seat:
        state, changes = seat.state, seat.changes()
        print(f"Watching {state['game']}: {name(state, 0)} against {name(state, 1)}", flush=True)
        while "result" not in state:
            change = await anext(changes)
            for event in change["events"]:
                print(name(state, event.get("side", state["turn"])), describe(event), flush=True)
            state = change["state"]
            if change["events"] and "board" in state:
                print(*state["board"], sep="\n", flush=True)
    winner = state["result"].get("winner")
    print("Nobody" if winner is None else name(state, winner), "wins:", state["result"]["reason"])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    asyncio.run(main(sys.argv[1]))

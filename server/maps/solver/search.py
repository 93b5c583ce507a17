"""An A* search that yields winning plans, shortest first."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count

from .plans import Planner, Position, Step

Plan = tuple[Step, ...]
_Path = tuple[tuple[Step, Position], ...]
"""A plan, with the position after each step."""

_ORDERINGS = 2
"""How many plans are yielded that differ only in the order of the same steps."""


class Search:
    """Iterate over it once. `most_turns` and `budget` may be lowered between plans.

    Of the paths to one position it follows only the first, and sets the others aside. But a plan
    may turn out to be unplayable, so after each one it takes up the paths that that one displaced.
    """

    def __init__(self, planner: Planner, most_turns: int, budget: int) -> None:
        self.most_turns = most_turns
        self.budget = budget
        """How many more positions it may look at."""
        self.ruled_out = 0
        """No plan of up to this many turns is still to come."""
        self._planner, self._order = planner, count()
        self._queue: list[tuple[int, int, int, _Path]] = []
        self._fewest_turns: dict[Position, int] = {}
        self._set_aside = defaultdict[Position, list[_Path]](list)

    def __iter__(self) -> Iterator[Plan]:
        yielded = Counter[Hashable]()
        self._expand((), self._planner.opening)
        while self._queue and self._queue[0][0] <= self.most_turns:
            bound, needed, _, path = heappop(self._queue)
            self.ruled_out = max(self.ruled_out, bound - 1)
            if self.budget <= 0:
                return
            if needed:
                self._expand(path, path[-1][1])
                continue
            plan = tuple(step for step, _ in path)
            yielded[key := _duties(plan)] += 1
            if yielded[key] <= _ORDERINGS:
                yield plan
            for _, position in path:
                self._fewest_turns.pop(position, None)
                for other in self._set_aside.pop(position, ()):
                    self._offer(other)
        self.ruled_out = max(self.ruled_out, self.most_turns)

    def _expand(self, path: _Path, position: Position) -> None:
        for successor in self._planner.successors(position):
            self._offer((*path, successor))

    def _offer(self, path: _Path) -> None:
        self.budget -= 1
        turns, position = len(path), path[-1][1]
        if turns >= self._fewest_turns.get(position, turns + 1):
            self._set_aside[position].append(path)
        elif turns + (needed := self._planner.turns_needed(position)) <= self.most_turns:
            self._fewest_turns[position] = turns
            # Of two paths with the same bound, the one nearer to its win comes first.
            heappush(self._queue, (turns + needed, needed, next(self._order), path))


def _duties(plan: Plan) -> Hashable:
    """What each unit does from each of its stops, and with which stop of a boat, in no order."""
    stops, duties = Counter[int | None](), Counter[tuple[object, ...]]()
    for do, unit, other, _ in plan:
        stops[unit] += do != "strike"
        duties[unit, stops[unit], do, other, stops[other]] += 1
    return frozenset(duties.items())

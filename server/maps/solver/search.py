"""An A* search that yields winning plans, shortest first."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from .plans import Planner, Position, Step

Plan = tuple[Step, ...]


class Search:
    """Iterate over it once. `most_turns` and `budget` may be lowered between plans."""

    def __init__(self, planner: Planner, most_turns: int, budget: int) -> None:
        self.planner, self.most_turns = planner, most_turns
        self.budget = budget
        """How many more positions it may look at."""
        self.ruled_out = 0
        """Every plan of up to this many turns has been yielded."""

    def __iter__(self) -> Iterator[Plan]:
        planner, order = self.planner, count()
        fewest_turns = {planner.opening: 0}
        # Of two positions with the same bound, the one nearer to its win comes first.
        needed = planner.turns_needed(planner.opening)
        queue: list[tuple[int, int, int, Position, Plan]] = [
            (needed, needed, next(order), planner.opening, ())
        ]
        while queue and queue[0][0] <= self.most_turns:
            bound, needed, _, position, plan = heappop(queue)
            self.ruled_out = max(self.ruled_out, bound - 1)
            if self.budget <= 0:
                return
            if not needed:
                yield plan
            elif fewest_turns[position] == len(plan):
                turns = len(plan) + 1
                for step, after in planner.successors(position):
                    self.budget -= 1
                    if turns < fewest_turns.get(after, turns + 1):
                        fewest_turns[after] = turns
                        needed = planner.turns_needed(after)
                        if turns + needed <= self.most_turns:
                            entry = (turns + needed, needed, next(order), after, (*plan, step))
                            heappush(queue, entry)
        self.ruled_out = max(self.ruled_out, self.most_turns)

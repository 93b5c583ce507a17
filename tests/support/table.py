"""A game played directly on the engine, with no room. Actions are written as on the wire."""

import msgspec
from msgspec.structs import replace

from punball.arena.matches import shared_sheet
from punball.engine import clock, match
from punball.engine.dice import Dice
from punball.engine.errors import Refusal
from punball.engine.paperballs.rules import legal_actions
from punball.engine.registry import GAMES
from punball.maps.catalog import catalog_for
from punball.rooms.referee import read_action
from tests.support.maps import gesture, land, move, sketch


def plain(value):
    """A struct as a client sees it: dicts and lists."""
    return msgspec.json.decode(msgspec.json.encode(value))


class Table:
    """One match. `state` is its current state; `events` and `new_round` are the last action's."""

    def __init__(self, game="punball", mode="local", seed=b"seed", **options):
        self.game, self.seed, self.seq = GAMES[game], seed, 0
        self.now = self.idle_ms = 0
        opening = match.start(self.game, mode, options, catalog_for(game), Dice(seed, -1))
        self.state, self.sheet = clock.start(opening.state, 0), shared_sheet(game, opening.map_file)

    @classmethod
    def on(cls, *terrain, **layout):
        """Punball on a `sketch`. A far-off tank for each side keeps the round going."""
        return cls(map=sketch(*terrain, **{"t9": (0.5, 0.5), "T9": (29.5, 29.5), **layout}))

    def given(self, **fields):
        """Overwrite fields of the state, whatever the rules say."""
        self.state = replace(self.state, **fields)
        return self

    def play(self, *actions, sides=(0, 1)):
        """Returns the last action's first event, if it has one."""
        for action in actions:
            typed = read_action(self.game, action) if isinstance(action, dict) else action
            dice, moment = Dice(self.seed, self.seq), match.Moment(self.now, self.idle_ms)
            self._take(match.act(self.game, self.state, self.sheet, sides, typed, dice, moment)[1])
        return self.events[0] if self.events else None

    def run_out(self, late_ms=0):
        """Wait for the deadline, and return the events."""
        self.now, dice = self.state.deadline + late_ms, Dice(self.seed, self.seq)
        self._take(clock.run_out(self.game, self.state, self.sheet, dice, self.now))
        return self.events

    def _take(self, outcome):
        self.state, self.events, self.seq = outcome.state, plain(outcome.events), self.seq + 1
        self.new_round = outcome.new_round

    def again(self, *actions):
        """Play for side 0, whoever's turn it is."""
        return self.given(turn=0).play(*actions)

    def refusal(self, action, sides=(0, 1)):
        """Play an action, and return its refusal's `code: message`, or `accepted`."""
        before = plain(self.state)
        try:
            self.play(action, sides=sides)
        except Refusal as refusal:
            assert plain(self.state) == before
            return f"{refusal.code}: {refusal.message}"
        return "accepted"

    def green(self, unit, *pull):
        """Draw a streak for side 0, and return its green, rounded."""
        self.again(move(unit, *pull))
        return [[round(end, 3) for end in span] for span in self.state.streak.clear]

    def stand_still(self):
        """Spend the turn of the side to move."""
        unit = next(n for n, u in self.state.units.items() if u.side == self.state.turn)
        self.play(move(unit), land(0))


def random_action(state, rng):
    """An action that is usually legal, for a state as a client holds it."""
    if state["status"] == "over":
        return {"do": "rematch"}
    if state["status"] == "between":
        return {"do": rng.choice(["bank", "continue"])}
    if state["game"] == "paperballs":
        typed = msgspec.convert(state, GAMES["paperballs"].state_type)
        return plain(rng.choice(legal_actions(typed)))
    if streak := state.get("streak"):
        near, far = rng.choice(streak["clear"])
        return land(rng.choice([near, far, far, rng.uniform(near, far)]))
    own = {id: unit for id, unit in state["units"].items() if unit["side"] == state["turn"]}
    id = rng.choice(list(own))
    for boat, unit in own.items():
        near = abs(complex(*unit["at"]) - complex(*own[id]["at"])) < 2.2
        if unit["kind"] == "boat" and near and boat != id and rng.random() < 0.7:
            return {"do": "board", "unit": id, "boat": boat}
    forward = 70 if state["turn"] == 0 else -70
    pull = rng.gauss(0, 70), rng.gauss(forward, 70)
    return gesture(
        rng.choice(["move", "strike"]), id, pull, rng.choice([760, rng.uniform(0, 3000)])
    )

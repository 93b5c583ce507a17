"""What the clients of one room saw, kept for the checker."""

import hashlib
import json
import time
from collections import defaultdict
from dataclasses import dataclass, field


def digest(state):
    """Equal for equal states, whether they came as JSON or as MessagePack."""
    text = json.dumps(json.loads(json.dumps(state), parse_int=float), sort_keys=True)
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


class Sightings(defaultdict):
    """For each key, every value that anybody saw for it, and when it was first seen."""

    def __init__(self):
        super().__init__(dict)

    def note(self, key, value):
        self[key].setdefault(value, time.monotonic())


@dataclass
class Record:
    room: str
    states: Sightings = field(default_factory=Sightings)
    """By seq, the digests of the state."""
    actions: Sightings = field(default_factory=Sightings)
    """By seq, the ids of the action that led there."""
    seqs: Sightings = field(default_factory=Sightings)
    """By the id of an action, the seqs that it was committed as."""
    receipted: set = field(default_factory=set)
    lost_races: set = field(default_factory=set)
    """Ids whose senders were told `stale`, and so gave them up."""
    bot_actions: set = field(default_factory=set)
    rows: dict = field(default_factory=dict)
    """By run, the last seq that called for a leaderboard row, and what that row should say."""
    breaches: list = field(default_factory=list)
    """What a client could tell was wrong by itself."""

    def position(self, seq, state):
        self.states.note(seq, digest(state))
        if "banked" in state and seq >= self.rows.get(state["run"], (0,))[0]:
            row = {"score": state["banked"], "round": state["banked_round"]}
            self.rows[state["run"]] = seq, {**row, "name": state["names"][0]}

    def commit(self, seq, action_id):
        self.actions.note(seq, action_id)
        self.seqs.note(action_id, seq)

    def diff(self, diff, state):
        self.position(diff["seq"], state)
        if "id" in diff:
            self.commit(diff["seq"], diff["id"])
        if state["mode"] == "bot" and diff.get("by") == 1:
            self.bot_actions.add(diff["seq"])

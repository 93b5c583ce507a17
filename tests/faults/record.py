"""What the clients of one room saw, kept for the checker."""

import hashlib
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from tests.support.client import merge_patch

WHOLE_FLOAT = re.compile(rb"\.0(?=[,\]}])")


def now_ms():
    """Redis runs on this machine, so its clock is this one."""
    return time.time() * 1000


def digest(state):
    """Equal for equal states, whether they came as JSON or as MessagePack."""
    text = WHOLE_FLOAT.sub(b"", msgspec.json.encode(state, order="sorted"))
    return hashlib.blake2b(text, digest_size=8).hexdigest()


class Sightings(defaultdict):
    """For each key, every value that anybody saw for it, and when it was first seen."""

    def __init__(self):
        super().__init__(dict)

    def note(self, key, value):
        self[key].setdefault(value, time.monotonic())


class Step(NamedTuple):
    """A diff that came while a clock was running."""

    seq: int
    before: dict
    after: dict
    timed_out: list
    """The side of each `timeout` event."""
    by_player: bool
    seen_ms: float


@dataclass
class Record:
    room: str
    game: str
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
    steps: dict = field(default_factory=dict)
    """Each `Step` as it was first seen, by its seq and the digest of the state that it led to."""
    timeouts: Sightings = field(default_factory=Sightings)
    """By deadline, the seqs at which it ran out."""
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

    def diff(self, diff, before, state):
        seq = diff["seq"]
        self.position(seq, state)
        if "id" in diff:
            self.commit(seq, diff["id"])
        if state["mode"] == "bot" and diff.get("by") == 1:
            self.bot_actions.add(seq)
        timed_out = [event["side"] for event in diff["events"] if event["e"] == "timeout"]
        if timed_out:
            self.timeouts.note(before.get("deadline"), seq)
        if timed_out or "deadline" in before:
            step = Step(seq, before, state, timed_out, "id" in diff, now_ms())
            self.steps.setdefault((seq, digest(state)), step)

    def log(self, log):
        """Add the server's own record of the round, which must agree with the clients'."""
        self.position(log["seq"], state := log["state"])
        for diff in log["diffs"]:
            self.diff(diff, state, state := merge_patch(state, diff["patch"]))

    def happened(self):
        steps = self.steps.values()
        counts = {
            "receipted actions": len(self.receipted),
            "races lost as stale": len(self.lost_races),
            "bot actions": len(self.bot_actions),
            "leaderboard rows": len(self.rows),
            "timeouts": len(self.timeouts),
            "losses on time": sum(is_lost_on_time(step.after) for step in steps),
            "clocks restarted": sum(not (step.by_player or step.timed_out) for step in steps),
        }
        return Counter({(thing, self.game): count for thing, count in counts.items() if count})


def is_lost_on_time(state):
    return state.get("result", {}).get("reason") == "time"

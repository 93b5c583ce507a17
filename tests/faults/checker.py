"""The promises, checked against what clients saw and what the server holds at the end."""

from collections import Counter
from dataclasses import dataclass, field

from tests.faults.record import digest


@dataclass
class Verdict:
    failovers: list = field(default_factory=list)
    """The spans of time in which Redis itself may lose a write that it acknowledged."""
    outages: list = field(default_factory=list)
    """The spans, in Unix ms, in which no web node was running."""
    violations: list = field(default_factory=list)
    lost_in_failovers: int = 0
    """Of actions."""
    excuses: int = 0
    """How many checks of any kind passed only because of a failover."""

    def broken(self, promise, where, detail):
        self.violations.append(f"{promise}: {where}: {detail}")

    def check_room(self, record, final, views):
        """`final` is the server's answer for the room; `views`, each client's (seq, state)."""
        room = record.room
        for breach in record.breaches:
            self.broken("protocol", room, breach)

        record.position(final["seq"], final["state"])
        for seq, states in record.states.items():
            lost = replaced(states) if seq <= final["seq"] else list(states.values())
            if not self.excused(lost):
                self.broken("one history", room, f"{len(states)} states were seen as seq {seq}")
        for seq, ids in record.actions.items():
            lost = replaced(ids) if seq <= final["seq"] else list(ids.values())
            if self.excused(lost):
                self.lost_in_failovers += len(lost)
            else:
                self.broken("never lost", room, f"seq {seq} of {final['seq']} was {list(ids)}")
        for action, seqs in record.seqs.items():
            if not self.excused(replaced(seqs)):
                self.broken("never twice", room, f"action {action} was seqs {list(seqs)}")
            if action in record.lost_races and not self.excused(seqs.values()):
                self.broken("refusals are final", room, f"action {action} was seq {list(seqs)}")

        for seq, state in views:
            if (seq, digest(state)) != (final["seq"], digest(final["state"])):
                self.broken("converged", room, f"a client is at seq {seq} of {final['seq']}")
        if waits_for_bot(final["state"]):
            self.broken("bot turns", room, f"seq {final['seq']} was never answered")

    def check_leaderboard(self, records, rows):
        for run, times in Counter(row["run"] for row in rows).items():
            if times > 1:
                self.violations.append(f"leaderboard: run {run} has {times} rows")
        unclaimed = {row["run"]: row for row in rows}
        for record in records:
            for run, (seq, expected) in record.rows.items():
                row = unclaimed.pop(run, {})
                found = {key: row.get(key) for key in expected}
                if found != expected and not self.excused([min(record.states[seq].values())]):
                    self.broken("leaderboard", record.room, f"{run} is {found}, not {expected}")
        self.violations += [f"leaderboard: nobody played {row}" for row in unclaimed.values()]

    def excused(self, times):
        """Whether a failover may have lost all that was first seen at these times."""
        may_be_lost = [any(start <= at <= end for start, end in self.failovers) for at in times]
        self.excuses += any(may_be_lost) and all(may_be_lost)
        return all(may_be_lost)


def replaced(versions):
    """When each version but the newest was first seen."""
    return sorted(versions.values())[:-1]


def waits_for_bot(state):
    return (state["mode"], state["status"], state["turn"]) == ("bot", "playing", 1)

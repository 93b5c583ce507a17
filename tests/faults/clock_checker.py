"""The turn clock's promises, checked against every diff that anybody saw."""

from tests.faults.checker import replaced
from tests.faults.record import is_lost_on_time

WATCH_MS = 3000
"""The most that a deadline allows for watching the last turn."""
MOST_LATE_MS = 5000


def check_clock(verdict, record, final, now_ms):
    """`final` is the server's answer for the room, which has had time to catch up by `now_ms`."""
    for deadline, seqs in record.timeouts.items():
        if not verdict.excused(replaced(seqs)):
            verdict.broken("timeouts once", record.room, f"{deadline} ran out at seqs {list(seqs)}")
        if any(began < deadline < ended - MOST_LATE_MS for began, ended in verdict.outages):
            verdict.broken("outages cost no turn", record.room, f"{deadline} ran out in one")
    for step in record.steps.values():
        for promise, detail in _faults_of(step):
            verdict.broken(promise, record.room, f"seq {step.seq} {detail}")
    state = final["state"]
    if state["status"] == "playing" and state.get("deadline", 0) < now_ms:
        verdict.broken("clocks run", record.room, f"seq {final['seq']} never ran out")


def _faults_of(step):
    before, after = step.before, step.after
    side, deadline = before["turn"], before.get("deadline")
    if not step.timed_out:
        if is_lost_on_time(after):
            yield "timeouts once", "lost on time with no timeout"
        elif not step.by_player and _without_deadline(after) != _without_deadline(before):
            yield "timeouts once", "changed the game with neither an action nor a timeout"
        return
    if deadline is None or step.timed_out != [side]:
        yield "timeouts once", f"timed out sides {step.timed_out}, at {deadline} for side {side}"
        return
    if step.seen_ms < deadline:
        yield "never early", f"came {deadline - step.seen_ms:.0f} ms before its deadline"

    loses = _is_last_chance(before, side)
    if is_lost_on_time(after) != loses or (loses and after["result"]["winner"] == side):
        yield "timeouts once", f"ended in {after.get('result')}; was it the last chance? {loses}"
    if after["status"] == "playing":
        if not _is_last_chance(after, side):
            yield "timeouts once", "did not count against its side"
        # The next deadline tells when the server applied this timeout, to within `WATCH_MS`.
        late = after["deadline"] - 1000 * after["options"]["clock"] - deadline
        if late < 0:
            yield "never early", f"left the next turn {-late} ms short"
        if late > MOST_LATE_MS + WATCH_MS:
            yield "outages cost no turn", f"was applied over {late - WATCH_MS} ms late"


def _is_last_chance(state, side):
    return state.get("last_chance", [False, False])[side]


def _without_deadline(state):
    return state | {"deadline": None}

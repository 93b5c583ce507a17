"""A party's rules, with no Redis and no clock."""

from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punball.engine.errors import Failure
from punball.engine.names import LONGEST_NAME
from punball.pairing.pool import Archive
from punball.pairing.store import Snapshot
from punball.parties import views
from punball.parties.codes import NoSuchParty, new_code, read_code
from punball.parties.party import PartyPool
from punball.protocol import limits
from punball.protocol.parties import KEPT_APART_MS, USUAL_BREAK_MS
from punball.rooms.seats import hashed

BEGINNING = 1_800_000_000_000
MINUTE = 60_000


class Evening:
    """Runs a party's rules as its store does. Each entrant's token is their name."""

    def __init__(self, names="", *, started=True, made_up_names=False):
        self.now, self.archive = BEGINNING, Archive({}, 0)
        self.pool = PartyPool(
            host=hashed("host"),
            game="paperballs",
            minutes=15,
            made_up_names=made_up_names,
            expires_at=BEGINNING + 24 * 60 * MINUTE,
        )
        self.join(*names)
        if started:
            self.host("start")

    def change(self, change=lambda: None):
        self.pool = msgspec.msgpack.decode(msgspec.msgpack.encode(self.pool), type=PartyPool)
        self.pool.advance(self.now)
        try:
            change()
        finally:
            self.pool.settle(self.archive, self.now)
            self.pool.unmade.clear()

    def join(self, *names):
        for name in names:
            self.change(lambda name=name: self.pool.join(hashed(name), name))

    def ask(self, names):
        for name in names:
            self.change(lambda name=name: self.pool.ask(hashed(name), self.now))

    def host(self, do):
        self.change(lambda: getattr(self.pool, do)(self.now))

    def remove(self, name):
        self.change(lambda: self.pool.remove(self.member(name).id))

    def wait(self, ms, asking=""):
        """Those who are `asking` do so every 2 s."""
        until = self.now + ms
        while self.now < until:
            self.now = min(until, self.now + 2000) if asking else until
            self.change()
            self.ask(asking)

    def finish(self, name, *, drawn=False):
        """End the match of this entrant, who wins it unless it is drawn."""
        member = self.member(name)
        match = self.pool.match_of(member)
        side = None if drawn else match.entrants.index(member.id)
        self.change(lambda: self.pool.record(match.room, side, self.archive, self.now))

    def play(self, names, *, drawn=False):
        self.ask(names)
        self.wait(KEPT_APART_MS if self.pool.tickets else 0, asking=names)
        self.finish(names[0], drawn=drawn)

    def member(self, name):
        return self.pool.members[hashed(name)]

    def name_of(self, id):
        return next((each.name for each in self.pool.members.values() if each.id == id), None)

    @property
    def shown(self):
        return views.in_full(Snapshot(self.pool, Archive(self.archive.added, 0), self.now))

    @property
    def playing(self):
        matches = (match for match in self.shown.matches if match.result is None)
        return {"".join(sorted(map(self.name_of, match.entrants))) for match in matches}

    @property
    def standings(self):
        return [(each.name, each.points, each.games) for each in self.shown.entrants]

    @property
    def outcome(self):
        return self.shown.status, self.name_of(self.shown.winner)

    @property
    def wakes_in(self):
        return Snapshot(self.pool, self.archive, self.now).wake_at - self.now


def reason_for(attempt, *arguments):
    with pytest.raises(Failure) as raised:
        attempt(*arguments)
    return raised.value.reason


def test_only_those_who_ask_are_paired_and_only_once_it_has_started():
    party = Evening("ABCD", started=False)
    party.ask("AC")
    assert (party.playing, party.shown.ends_at) == (set(), None)
    party.host("start")
    assert (party.playing, party.shown.ends_at) == ({"AC"}, BEGINNING + 15 * MINUTE)
    party.ask("AB")
    assert party.playing == {"AC"}


@pytest.mark.parametrize(("ms", "playing"), [(9999, {"AB"}), (10_000, set())])
def test_a_ticket_lapses_after_ten_seconds(ms, playing):
    party = Evening("AB")
    party.ask("A")
    party.wait(ms)
    party.ask("B")
    assert party.playing == playing


def test_whoever_has_waited_longest_goes_first_however_often_the_others_ask():
    party = Evening("ABCDE", started=False)
    party.ask("EDCBA")
    party.ask("ABCDE")
    party.host("start")
    assert party.playing == {"DE", "BC"}


@pytest.mark.parametrize("names", ["ABC", "ABCDE", "ABCDEFG"])
def test_with_an_odd_number_nobody_sits_out_twice_running(names):
    party = Evening(names)
    party.ask(names)
    for _ in range(30):
        [waiting] = set(names) - set("".join(party.playing))
        oldest = next(match for match in party.shown.matches if match.result is None)
        party.wait(5000, asking=waiting)
        party.finish(party.name_of(oldest.entrants[0]))
        party.ask(names)
        assert waiting in "".join(party.playing)


def test_two_who_have_just_met_wait_fifteen_seconds_while_others_play():
    party = Evening("ABCD")
    party.ask("ABCD")
    party.finish("A")
    party.ask("AB")
    assert party.wakes_in == KEPT_APART_MS
    party.wait(KEPT_APART_MS - 1, asking="AB")
    assert party.playing == {"CD"}
    party.wait(1)
    assert party.playing == {"AB", "CD"}


def test_two_who_have_just_met_play_again_at_once_if_nobody_else_is_playing_or_asking():
    party = Evening("ABC")
    party.play("AB")
    party.ask("AB")
    assert party.playing == {"AB"}


@pytest.mark.parametrize("order", ["ABCD", "CDAB", "CADB"])
def test_when_two_matches_end_together_all_four_get_new_opponents(order):
    party = Evening("ABCD")
    party.ask("ABCD")
    party.finish("A")
    party.finish("C")
    party.ask(order)
    assert party.playing in ({"AC", "BD"}, {"AD", "BC"})


def test_the_wait_ends_soon_after_the_last_other_match_if_its_players_do_not_ask():
    party = Evening("ABCD")
    party.ask("ABCD")
    party.finish("A")
    party.ask("AB")
    party.finish("C")
    assert (party.playing, party.wakes_in) == (set(), USUAL_BREAK_MS)
    party.wait(USUAL_BREAK_MS)
    assert party.playing == {"AB"}


@pytest.mark.parametrize(
    ("then", "playing"), [("ask", {"AC"}), ("sit out", {"AB"}), ("remove", {"AB"})]
)
def test_two_who_have_just_met_wait_for_someone_who_takes_a_longer_break(then, playing):
    party = Evening("ABD")
    party.change(lambda: party.pool.join(hashed("C"), "C", break_ms=9000))
    party.ask("ABCD")
    party.finish("A")
    party.ask("AB")
    party.finish("C")
    party.wait(8000, asking="AB")
    assert (party.playing, party.wakes_in) == (set(), 1000)
    match then:
        case "ask":
            party.ask("C")
        case "sit out":
            party.change(lambda: party.pool.sit_out(hashed("C")))
        case "remove":
            party.remove("C")
    assert party.playing == playing


@pytest.mark.parametrize("order", ["ABCD", "CDAB"])
def test_after_a_long_pause_two_who_have_just_met_still_get_others(order):
    party = Evening("ABCD")
    party.play("AB")
    party.host("pause")
    party.wait(MINUTE, asking=order)
    party.host("resume")
    assert party.playing in ({"AC", "BD"}, {"AD", "BC"})


def test_two_who_keep_meeting_change_sides():
    party = Evening("AB")
    for _ in range(4):
        party.play("AB")
    assert [party.name_of(match.entrants[0]) for match in party.shown.matches] == list("ABAB")


def test_standings_go_by_points_then_fewer_games_then_who_joined_first():
    party = Evening("ABCDEF")
    party.play("BA")
    party.play("CD", drawn=True)
    party.play("CD", drawn=True)
    party.play("EA")
    expected = [("B", 2, 1), ("E", 2, 1), ("C", 2, 2), ("D", 2, 2), ("F", 0, 0), ("A", 0, 2)]
    assert party.standings == expected


def test_a_result_counts_once():
    party = Evening("AB")
    party.play("AB")
    before = party.shown
    party.change(lambda: party.pool.record(before.matches[0].room, 1, party.archive, party.now))
    assert party.shown == before


def test_a_pause_stops_pairing_and_moves_the_end_but_a_match_under_way_still_counts():
    party = Evening("ABCD")
    party.ask("AB")
    party.wait(MINUTE)
    party.host("pause")
    party.wait(20 * MINUTE)
    party.host("pause")
    party.finish("B")
    party.ask("CD")
    assert (party.shown.status, party.playing) == ("paused", set())
    assert party.shown.ends_at == BEGINNING + 35 * MINUTE
    party.host("resume")
    assert (party.shown.ends_at, party.playing) == (BEGINNING + 35 * MINUTE, {"CD"})
    assert (party.standings[0], party.wakes_in) == (("B", 2, 1), 14 * MINUTE)


@pytest.mark.parametrize(
    ("done", "idle"),
    [
        ("", "pause resume"),
        ("start", "start resume"),
        ("start pause", "start pause"),
        ("end", "start pause resume end"),
    ],
)
def test_a_command_that_does_not_apply_changes_nothing(done, idle):
    party = Evening("AB", started=False)
    for command in done.split():
        party.host(command)
    party.wait(1000)
    before = party.shown
    for command in idle.split():
        party.host(command)
        assert party.shown == before


def test_when_time_is_up_matches_finish_and_then_the_top_two_play_unasked_for_no_points():
    party = Evening("ABCD")
    party.play("BA")
    party.ask("CD")
    party.wait(15 * MINUTE)
    party.ask("AB")
    assert (party.outcome, party.playing) == (("playing", None), {"CD"})
    assert reason_for(party.join, "E") == "party_time_up"
    party.join("A")
    party.finish("D")
    assert (party.outcome, party.playing) == (("final", None), {"BD"})
    standings = party.standings
    party.finish("D")
    assert (party.outcome, party.standings) == (("over", "D"), standings)
    assert [match.final for match in party.shown.matches] == [False, False, True]


def test_a_drawn_final_goes_to_the_higher_placed():
    party = Evening("AB")
    party.play("BA")
    party.host("end")
    party.finish("A", drawn=True)
    assert party.outcome == ("over", "B")


@pytest.mark.parametrize("before", ["", "start", "start pause"])
@pytest.mark.parametrize(
    ("names", "outcome"), [("", ("over", None)), ("A", ("over", "A")), ("AB", ("final", None))]
)
def test_a_final_needs_two_entrants(before, names, outcome):
    party = Evening(names, started=False)
    for command in [*before.split(), "end"]:
        party.host(command)
    assert (party.outcome, party.shown.ends_at) == (outcome, party.now)


def test_a_removed_entrant_is_not_paired_and_cannot_come_back():
    party = Evening("AB")
    party.ask("A")
    party.remove("A")
    party.ask("B")
    assert (party.playing, party.standings) == (set(), [("B", 0, 0)])
    assert reason_for(party.ask, "A") == reason_for(party.join, "A") == "entrant_removed"


def test_the_match_of_a_removed_entrant_counts_for_the_opponent_and_they_miss_the_final():
    party = Evening("ABC")
    party.play("AC")
    party.ask("AB")
    party.remove("A")
    party.host("end")
    party.finish("B")
    assert (party.standings, party.playing) == ([("B", 2, 1), ("C", 0, 1)], {"BC"})


def test_a_removed_finalist_cannot_win_the_party():
    party = Evening("ABC")
    party.host("end")
    party.remove("A")
    party.finish("A")
    assert party.outcome == ("over", "B")


def test_a_removal_frees_a_place_until_the_party_has_had_its_most_joins():
    party = Evening([f"P{n}" for n in range(100)])
    for n in range(100, limits.PARTY_JOINS):
        assert reason_for(party.join, "late") == "party_full"
        party.remove(f"P{n - 1}")
        party.join(f"P{n}")
    party.remove("P0")
    assert reason_for(party.join, "late") == "party_full"


def test_made_up_names_replace_the_given_ones_and_are_all_different():
    given = [f"P{n}" for n in range(100)]
    names = {name for name, *_ in Evening(given, made_up_names=True).standings}
    assert (len(names), names & set(given)) == (100, set())


def test_time_is_up_once_the_most_matches_have_begun(monkeypatch):
    monkeypatch.setattr(limits, "PARTY_MATCHES", 2)
    party = Evening("ABCDEF", started=False)
    party.ask("ABCDEF")
    party.host("start")
    assert (party.playing, party.shown.ends_at) == ({"AB", "CD"}, party.now)


def test_the_largest_record_and_archive_entry_are_as_documented():
    names = [chr(0x1F400 + n) * LONGEST_NAME for n in range(limits.PARTY_JOINS)]
    party = Evening(names[:100])
    party.ask(names[:100])
    for name in names[:100:2]:
        party.finish(name)
    party.ask(names[1:100] + names[:1])
    party.host("pause")
    for name in names[:100]:
        party.remove(name)
    party.join(*names[100:])
    party.ask(names[100:])
    party.pool.resume(party.now)
    party.pool.settle(party.archive, party.now)
    assert (len(party.pool.under_way), len(party.pool.unmade)) == (100, 50)
    assert len(msgspec.msgpack.encode(party.pool)) < 64 * 1024
    assert max(map(len, party.archive.added.values())) < 64


def test_a_code_has_no_look_alikes_and_is_read_in_either_case():
    codes = {new_code() for _ in range(300)}
    assert {*map(len, codes)} == {6}
    assert not set("".join(codes)) & set("0OQ1IL2Z5S6G8BU")
    assert all(read_code(code.lower()) == code for code in codes)
    for wrong in ("", "CDFHJ", "CDFHJKM", "CDFHJ0", "CDFHJK\n"):
        with pytest.raises(NoSuchParty):
            read_code(wrong)


NAMES = "ABCDEFG"
names = st.sampled_from(NAMES)
steps = st.one_of(
    st.tuples(st.just("ask"), st.permutations(NAMES).map(lambda all: all[:4])),
    st.tuples(st.sampled_from(["ask", "win", "win", "win", "draw", "draw", "join"]), names),
    st.tuples(st.sampled_from(["win", "win", "win", "draw", "remove"]), names),
    st.tuples(st.just("wait"), st.sampled_from([1, 1500, 9000, 16_000, 5 * MINUTE])),
    st.tuples(st.just("host"), st.sampled_from(["pause", "resume", "resume", "resume", "start"])),
)


def take_step(party, verb, argument):
    if verb in ("win", "draw", "remove") and hashed(argument) not in party.pool.members:
        return
    if verb not in ("win", "draw"):
        getattr(party, verb)(argument)
    elif party.pool.match_of(party.member(argument)):
        party.finish(argument, drawn=verb == "draw")


def check_invariants(party):
    shown, pool = party.shown, party.pool
    under_way = [match for match in shown.matches if match.result is None]
    seated = [id for match in under_way for id in match.entrants]
    asking = [pool.members[player] for player in pool.tickets]
    assert len(seated) == len(set(seated))
    assert not any(each.removed or each.id in seated for each in asking)
    if pool.stage == "playing":
        assert len(asking) < 2 or (len(asking) == 2 and 0 < party.wakes_in <= KEPT_APART_MS)

    points, games = Counter(), Counter()
    for match in shown.matches:
        if match.result and not match.final:
            games.update(match.entrants)
            points.update([match.result.winner] * 2 if match.result.winner else match.entrants)
    joined = [each.id for each in pool.members.values() if not each.removed]
    ranked = sorted(joined, key=lambda id: (-points[id], games[id]))
    expected = [(id, points[id], games[id]) for id in ranked]
    assert [(each.id, each.points, each.games) for each in shown.entrants] == expected
    assert not any(match.final for match in shown.matches[:-1])


def test_whatever_happens_nobody_is_in_two_matches_the_standings_are_the_results_and_it_ends():
    reached = Counter()

    @settings(max_examples=60)
    @given(st.lists(steps, min_size=25, max_size=60))
    def run(script):
        party = Evening(NAMES[:5])
        for step in script:
            try:
                take_step(party, *step)
            except Failure as failure:
                reached[failure.reason] += 1
            check_invariants(party)
        reached["results"] += len(party.archive.added)
        party.host("end")
        while party.playing:
            party.finish(min(party.playing)[0])
            check_invariants(party)
        assert party.shown.status == "over"
        assert party.shown.winner in ([each.id for each in party.shown.entrants] or [None])

    run()
    assert reached.keys() == {"results", "not_an_entrant", "entrant_removed", "party_time_up"}
    assert reached["results"] > 60


@pytest.mark.parametrize(
    ("step_ms", "left_ms"), [(2000, 15 * MINUTE + 2000), (60 * MINUTE, 15 * MINUTE)]
)
def test_a_step_back_of_the_clock_leaves_a_party_no_more_than_its_whole_time(step_ms, left_ms):
    party = Evening("AB")
    party.now -= step_ms
    party.ask("A")
    assert party.wakes_in == party.shown.ends_at - party.now == left_ms

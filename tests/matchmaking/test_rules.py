"""The queue's rules, with no Redis and no clock."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from punball.engine.errors import Failure
from punball.engine.names import clean_name
from punball.matchmaking.queue import Queue
from punball.pairing.pool import Archive
from punball.protocol import limits
from punball.protocol.made_up_names import NAME_ADJECTIVES, NAME_ANIMALS

GAMES = ["punball", "paperballs"]


class Strangers:
    """Runs the queue's rules as its store does."""

    def __init__(self):
        self.queue, self.archive, self.now = Queue(), Archive({}, 0), 0

    def ask(self, player, game="punball"):
        self.queue.advance(self.now)
        self.queue.ask(player, game, self.archive, self.now)
        self.queue.settle(self.archive, self.now)
        return self.room_of(player)

    def leave(self, player):
        self.queue.advance(self.now)
        self.queue.leave(player, self.archive)
        return self.room_of(player)

    def room_of(self, player):
        return self.queue.seat_of(player, self.archive).room


@pytest.mark.parametrize(("ms", "waiting"), [(9999, 1), (10_000, 0)])
def test_a_ticket_lapses_ten_seconds_after_it_was_last_repeated(ms, waiting):
    site = Strangers()
    site.ask(b"a")
    site.now += 9000
    site.ask(b"a")
    site.now += ms
    assert site.queue.waiting(site.now) == {"punball": waiting, "paperballs": 0}
    assert bool(site.ask(b"b")) == bool(waiting)
    assert site.ask(b"a")


def test_a_token_has_one_ticket_for_the_game_that_it_named_last():
    site = Strangers()
    site.ask(b"a", "punball")
    site.ask(b"a", "paperballs")
    assert site.ask(b"b", "punball") is None
    assert site.ask(b"c", "paperballs") == site.ask(b"a", "punball")


def test_a_request_that_arrives_after_its_leave_makes_no_game():
    site = Strangers()
    site.leave(b"a")
    assert (site.ask(b"a"), site.ask(b"b"), site.ask(b"a")) == (None, None, None)


def test_a_full_queue_refuses_new_tokens_but_serves_those_that_it_has():
    site = Strangers()
    site.archive.size = limits.QUEUE_TOKENS - 1
    site.ask(b"a")
    for attempt in (site.ask, site.leave):
        with pytest.raises(Failure) as raised:
            attempt(b"b")
        assert raised.value.reason == "queue_full"
    site.ask(b"a")
    site.leave(b"a")
    assert site.queue.tickets == {}


def test_every_made_up_name_is_a_valid_name():
    names = [f"{first} {second}" for first in NAME_ADJECTIVES for second in NAME_ANIMALS]
    assert list(map(clean_name, names)) == names
    assert len(set(names)) >= 5 * limits.PARTY_JOINS


steps = st.tuples(
    st.sampled_from([*GAMES, *GAMES, "leave"]),
    st.sampled_from([bytes([n]) for n in range(10)]),
    st.sampled_from([0, 0, 2000, 10_000]),
)


@given(st.lists(steps, min_size=10, max_size=40))
def test_a_token_is_used_once_an_answer_never_changes_and_leaving_is_final(script):
    site, settled = Strangers(), {}
    for what, player, ms in script:
        site.now += ms
        room = site.leave(player) if what == "leave" else site.ask(player, what)
        if room or what == "leave":
            settled.setdefault(player, room)
        assert {player: site.room_of(player) for player in settled} == settled
        assert max(site.queue.waiting(site.now).values()) <= 1
    pairings = site.queue.unmade.values()
    assert set(Counter(player for each in pairings for player in each.players).values()) <= {1}
    for pairing in pairings:
        seats = [site.queue.seat_of(player, site.archive) for player in pairing.players]
        assert seats == [pairing.seat(0), pairing.seat(1)]
        assert pairing.names[0] != pairing.names[1]


def test_a_ticket_does_not_outlast_a_step_back_of_the_clock():
    site = Strangers()
    site.now = 3_600_000
    site.ask(b"gone")
    site.now = 0
    assert not site.ask(b"b")
    assert site.ask(b"c")

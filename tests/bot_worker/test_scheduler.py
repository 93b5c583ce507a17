from collections import Counter
from itertools import count

from punball.bot_worker.kinds import kind_of
from punball.bot_worker.scheduler import SPARE_PLACES, Job, Scheduler
from punball.maps.catalog import catalog_for
from punball.rooms.lobby import lay_out
from tests.support.costly_maps import plain
from tests.support.maps import DUEL, largest_map

ROOM_IDS = map(str, count())


def add(scheduler, account, kind="hard", jobs=1):
    for _ in range(jobs):
        scheduler.add(Job(next(ROOM_IDS), "queue", account, kind))


def take_all(scheduler):
    return list(iter(scheduler.take, None))


def test_a_classroom_that_is_alone_gets_every_core_and_is_served_in_order():
    scheduler, played = Scheduler(cores=8), []
    add(scheduler, b"class", jobs=100)
    while running := take_all(scheduler):
        assert len(running) == min(8, 100 - len(played))
        for job in running:
            scheduler.finish(job, 0.1)
        played += [int(job.room_id) for job in running]
    assert (len(played), sorted(played)) == (100, played)


def test_two_addresses_that_hang_in_every_kind_leave_a_place_for_a_third():
    scheduler = Scheduler(cores=2)
    for account in (b"one", b"two"):
        for kind in "abcdef":
            add(scheduler, account, kind, jobs=50)
            take_all(scheduler)
    add(scheduler, b"three", "easy")
    assert [job.account for job in take_all(scheduler)] == [b"three"]


def test_a_cheap_turn_passes_the_costly_ones_of_its_own_address():
    scheduler = Scheduler(cores=2)
    add(scheduler, b"proxy", "hard", jobs=280)
    hard = take_all(scheduler)
    add(scheduler, b"proxy", "easy")
    [easy] = take_all(scheduler)
    assert (easy.kind, scheduler.is_one_of_many(easy)) == ("easy", False)
    assert all(map(scheduler.is_one_of_many, hard))


def test_with_more_addresses_than_places_each_gets_the_same_time_from_when_it_came():
    scheduler, costs = Scheduler(cores=2), {bytes([n]): 1 + n % 3 for n in range(12)}
    add(scheduler, b"\0", jobs=2000)
    for _ in range(1000):
        scheduler.finish(scheduler.take(), 1)
    for account in costs:
        add(scheduler, account, jobs=1000)
    ends, used = {}, Counter()
    for now in range(600):
        for job in [job for job, end in ends.items() if end == now]:
            del ends[job]
            scheduler.finish(job, costs[job.account])
            used[job.account] += costs[job.account]
        ends |= {job: now + costs[job.account] for job in take_all(scheduler)}
        assert len(ends) == 2 + SPARE_PLACES
    assert all(295 <= used[account] <= 305 for account in costs), used


def test_a_room_has_one_job_at_a_time():
    scheduler, job = Scheduler(cores=2), Job("room", "queue", b"", "easy")
    for _ in range(2):
        scheduler.add(job)
    assert take_all(scheduler) == [job]
    scheduler.add(job)
    assert take_all(scheduler) == []
    scheduler.finish(job, 1)
    assert "room" not in scheduler


def test_turns_of_unlike_cost_are_of_different_kinds():
    def kind(game, **options):
        return kind_of(*lay_out(game, "bot", options, catalog_for(game)))

    large = kind("punball", map=plain(1))
    assert kind("punball", map=largest_map()) == large
    levels = [kind("paperballs", level=level) for level in ("easy", "medium", "hard")]
    assert len({large, kind("punball"), kind("punball", map=DUEL), *levels}) == 6

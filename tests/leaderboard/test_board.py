"""The order of the rows, and what may change one."""

import asyncio

from punball.destinations import make_outbox
from punball.engine.game import RunRecord
from punball.leaderboard.board import Leaderboard
from punball.protocol import limits
from punball.storage import keys
from punball.storage.redis_client import RedisClient
from punball.storage.rows import encode_row


async def post(site, *records):
    async with RedisClient(site.redis.url) as redis:
        for seq, record in enumerate(records):
            site.redis.client.hset(
                keys.outbox(0, "leaderboard"), record.run, encode_row(record, seq)
            )
            await make_outbox(redis).drain(0)
            await asyncio.sleep(0.002)  # Rows are timed to the millisecond.


async def test_pages_are_best_first_and_earlier_first_on_a_tie(site, api):
    scores = {"z": 50, "y": 900, "x": 50, "w": 70, "a": 50}
    maps = {"z": "old-town", "w": "old-town"}
    await post(site, *(RunRecord(r, r, s, 1, maps.get(r, "wild-wood")) for r, s in scores.items()))
    assert await api.rows("rank", "run") == list(enumerate("ywzxa", 1))
    assert await api.rows("rank", "run", limit=2, offset=3) == [(4, "x"), (5, "a")]
    assert await api.rows("rank", "run", map="old-town") == [(1, "w"), (2, "z")]
    assert await api.get("/api/leaderboard", offset=9, map="") == {"rows": [], "total": 5}
    assert (await api.get("/api/leaderboard/x"))["rank"] == 4


async def test_an_older_row_that_arrives_late_lowers_nothing(site, api):
    await post(site, RunRecord("r", "", 900, 2, "old-town"), RunRecord("r", "", 400, 1, "old-town"))
    assert await api.rows() == await api.rows(map="old-town") == [(900, 2)]


async def test_a_removed_row_does_not_come_back(site, api):
    await post(site, RunRecord("r", "", 400, 1, "old-town"))
    async with RedisClient(site.redis.url) as redis:
        assert (await Leaderboard(redis).remove("r")).score == 400
    await post(site, RunRecord("r", "", 900, 2, "old-town"))
    assert await api.rows() == await api.rows(map="old-town") == []


async def test_a_higher_score_or_a_later_round_replaces_the_row_in_both_rankings(site, api):
    await post(site, RunRecord("r", "", 400, 1, "old-town"), RunRecord("r", "", 900, 2, "old-town"))
    await post(site, RunRecord("r", "", 900, 3, "old-town"))
    assert await api.rows() == await api.rows(map="old-town") == [(900, 3)]


async def test_a_page_has_20_rows_unless_asked_and_never_over_100(site, api):
    await post(site, *(RunRecord(f"{n}", "", n, 1, "old-town") for n in range(101)))
    assert [len(await api.rows()), len(await api.rows(limit=101))] == [20, 100]


async def test_a_row_that_is_replaced_while_it_is_being_posted_stays_to_be_posted(site, api):
    def commit(score):
        row = encode_row(RunRecord("r", "", score, 1, "old-town"), score)
        site.redis.client.hset(keys.outbox(0, "leaderboard"), "r", row)

    class Overtaken(RedisClient):
        async def run(self, *arguments):
            reply = await super().run(*arguments)
            commit(900)  # The first script is the one that reads the outbox.
            return reply

    commit(400)
    async with Overtaken(site.redis.url) as redis:
        await make_outbox(redis).drain(0)
        assert await api.rows() == [(400, 1)]
        await make_outbox(redis).drain(0)
    assert await api.rows() == [(900, 1)]


async def test_a_row_of_a_newer_format_is_not_overwritten(site):
    newer = b'{"format": 99, "run": "r", "score": 1, "round": 1, "seq": 1, "at": 1}'
    site.redis.client.hset(keys.ROWS, "r", newer)
    await post(site, RunRecord("r", "", 400, 1, "old-town"))
    assert site.redis.client.hget(keys.ROWS, "r") == newer
    assert site.redis.client.hkeys(keys.outbox(0, "leaderboard")) == [b"r"]


async def test_a_full_board_drops_no_row_and_keeps_its_last_places_for_the_best(
    site, api, monkeypatch, caplog
):
    monkeypatch.setattr(limits, "LEADERBOARD_TOP", 2)
    async with RedisClient(site.redis.url) as redis:
        board = Leaderboard(redis, most_rows=5)
        offers = zip("abcdefga", (10, 20, 30, 40, 30, 35, 99, 50), strict=True)
        for run, score in offers:
            await board.receive(run, encode_row(RunRecord(run, "", score, 1, "old-town"), 1))
    expected = [("a", 50), ("d", 40), ("f", 35), ("c", 30), ("b", 20)]
    assert await api.rows("run", "score") == expected
    assert await api.rows("run", "score", map="old-town") == expected
    assert [record.args for record in caplog.records if "is full" in record.msg] == [("e",), ("g",)]
    assert (await api.http.get("/api/leaderboard/g")).status_code == 404


async def test_a_removed_row_frees_its_place_and_only_so_many_are_remembered(site):
    async with RedisClient(site.redis.url) as redis:
        board = Leaderboard(redis, most_rows=2)
        for run in "abcde":
            await board.receive(run, encode_row(RunRecord(run, "", 10, 1, "old-town"), 1))
            assert await board.remove(run)
    assert sorted(site.redis.client.hkeys(keys.ROWS)) == [b"d", b"e"]
    assert site.redis.client.llen(keys.REMOVED_RUNS) == 2

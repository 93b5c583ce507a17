"""Serving the daily sheet, and counting how everyone did."""

import asyncio
from datetime import date, datetime

import pytest

from punball import children
from punball.maps.daily import dates
from punball.protocol import limits
from punball.storage import keys
from tests.support.client import eventually
from tests.support.daily import day, store_sheet
from tests.support.maps import DUEL, NORTH, PUZZLE, strike

MISS, WIN = strike("t1", NORTH, hold_ms=0), strike("t1")


@pytest.fixture
def api(empty_site, client_of):
    return client_of(empty_site.url)


async def new_sheet(api, map_id):
    """Waits as long as the node does: some dates take seconds of CPU, at a low priority."""
    answer = await api.http.get(f"/api/maps/{map_id}", timeout=children.TIMEOUT_SECONDS)
    return answer.raise_for_status().json()


def test_a_sheets_times():
    def ms(text):
        return datetime.fromisoformat(f"{text}Z").timestamp() * 1000

    sheet = date(2027, 1, 31)
    assert dates.served_from(sheet) == ms("2027-01-30T10:00")
    assert dates.ended_everywhere(sheet) == ms("2027-02-01T12:00")
    assert dates.served_until(sheet) == ms("2027-03-03T10:00")


@pytest.mark.slow
async def test_two_nodes_asked_at_once_serve_one_sheet_that_its_solution_wins(
    empty_site, api, pool, client_of
):
    other_api, map_id = client_of(pool.web(empty_site.redis.url).url), f"daily-{day(-2)}"
    asked = (new_sheet(each, map_id) for each in (api, other_api, api))
    sheet, *others = await asyncio.gather(*asked)
    assert others == [sheet, sheet]
    assert await api.get(f"/api/daily/{day(-2)}") == {"par": sheet["par"], "turns": {}}
    expiry = empty_site.redis.client.pexpiretime(keys.daily(day(-2), "sheet"))
    assert expiry == dates.served_until(day(-2))

    _, player = await other_api.sit("solo", map=map_id, timing="off")
    for action in (await api.get(f"/api/maps/{map_id}/solution"))["actions"]:
        await player.play(action)
    assert (player.state["result"]["winner"], player.state["turns"]) == (0, sheet["par"])


@pytest.mark.slow
async def test_a_node_plays_on_while_a_sheet_is_made_and_today_waits_for_no_past_date(
    empty_site, pool, client_of
):
    node = pool.web(empty_site.redis.url)
    api, path = client_of(node.url), f"/api/maps/daily-{day()}"
    asked = asyncio.create_task(api.http.get(path))
    (maker,) = await eventually(node.children)
    maker.suspend()
    _, player = await api.sit(map=DUEL, timing="off")
    await player.play(strike("t1"))
    assert not asked.done()
    maker.kill()
    assert ((await asked).status_code, (await asked).json()["code"]) == (503, "unavailable")
    assert "was not made" in pool.logged_errors()[0]

    past = asyncio.create_task(api.http.get(f"/api/maps/daily-{day(-9)}", timeout=None))
    (maker,) = await eventually(node.children)
    maker.suspend()
    assert (await new_sheet(api, f"daily-{day()}"))["still"]
    assert not past.done()
    maker.kill()
    await past


async def test_the_stored_sheet_is_served_whatever_the_generator_would_make(empty_site, api):
    for offset in (0, -30):
        assert await api.get(f"/api/maps/{store_sheet(empty_site.redis, day(offset))}") == PUZZLE


async def test_a_date_that_is_not_served_is_404_and_makes_nothing(empty_site, api):
    store_sheet(empty_site.redis, day(2))
    typed = [f"{day():%Y%m%d}", f"{day():%G-W%V-%u}", f"{day()} ", "2027-02-30", "0000-01-01", "x"]
    for text in [day(2), day(-32), "0001-01-01", "9999-12-31", *typed]:
        for path in (f"maps/daily-{text}", f"maps/daily-{text}/solution", f"daily/{text}"):
            answer = await api.http.get(f"/api/{path}")
            assert (answer.status_code, "32 days" in answer.json()["message"]) == (404, True)
        body = {"game": "punball", "mode": "solo", "options": {"map": f"daily-{text}"}}
        assert (await api.http.post("/api/rooms", json=body)).json()["code"] == "bad_options"
    assert len(empty_site.redis.client.keys()) == 1


async def test_a_solution_is_secret_until_its_date_has_ended_everywhere(empty_site, api):
    today, past = (store_sheet(empty_site.redis, day(offset)) for offset in (0, -2))
    secret = await api.http.get(f"/api/maps/{today}/solution", headers={"Prefer": "reasons"})
    assert (secret.status_code, secret.json()["reason"]) == (404, "solution_secret")
    assert await api.get(f"/api/maps/{past}/solution") == {"actions": [strike("t1")]}


async def test_a_room_counts_once_and_only_for_a_first_try_with_classic_timing(empty_site, api):
    sheet, again = day(-3), [{"do": "resign"}, {"do": "rematch"}]
    map_id = store_sheet(empty_site.redis, sheet)

    async def play(*actions, **options):
        _, player = await api.sit("solo", **{"map": map_id, "counted": True, **options})
        for action in actions:
            await player.play(action)

    await asyncio.gather(
        play(WIN, {"do": "name", "name": "Ann"}, {"do": "rematch"}, WIN),
        play(MISS, WIN),
        play(MISS, WIN),
        play(WIN, counted=False),
        play(WIN, timing="relaxed"),
        play(WIN, timing="off"),
        play(*again, WIN),
        play(*[MISS] * PUZZLE["turn_limit"]),
        play(WIN, map=PUZZLE),
    )
    await eventually(lambda: not empty_site.redis.client.keys("*outbox*"))
    assert await api.get(f"/api/daily/{sheet}") == {"par": 1, "turns": {"1": 1, "2": 2}}
    for part in ("rooms", "turns"):
        assert empty_site.redis.client.pexpiretime(keys.daily(sheet, part)) == dates.served_until(
            sheet
        )


async def test_a_sheet_counts_a_bounded_number_of_wins(empty_site, api):
    redis, sheet = empty_site.redis, day()
    redis.client.sadd(keys.daily(sheet, "rooms"), *range(limits.DAILY_WINS - 1))
    for _ in range(2):
        _, player = await api.sit("solo", map=store_sheet(redis, sheet), counted=True)
        await player.play(WIN)
    await eventually(lambda: not redis.client.keys("*outbox*"))
    assert (await api.get(f"/api/daily/{sheet}"))["turns"] == {"1": 1}

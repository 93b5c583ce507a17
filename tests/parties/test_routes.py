"""Parties, through real nodes. `test_rules.py` has the cases that need no node."""

import asyncio

import pytest

from punball.maps.catalog import battlefields, missions, skirmishes
from punball.storage import keys
from tests.support.client import Room, eventually
from tests.support.maps import DUEL
from tests.support.pairing import (
    REASONS,
    Party,
    new_token,
    refusal,
    resign,
    sit,
    stored_pool,
    until_asking,
)
from tests.support.shortcuts import force_state


def standings(party):
    return [(each["name"], each["points"]) for each in party["entrants"]]


def is_over(party):
    return party["status"] == "over"


async def first_state(api, **fields):
    """That of a new party's first match."""
    party = await Party.create(api, "Ann", "Bob", **fields)
    await party.host("start")
    seat, _ = await party.pair("Ann", "Bob")
    return (await api.get(f"/api/rooms/{seat['room']}"))["state"]


async def test_a_party_on_two_nodes_from_the_first_join_to_the_winner(site, api, other_api):
    party = await Party.create(api, "Ann", "Bob")
    elsewhere = party.through(other_api)
    elsewhere.code = party.code.lower()
    before = await elsewhere.read()
    assert (before["status"], before["matches"]) == ("waiting", [])
    assert not before.keys() & {"ends_at", "winner"}

    await elsewhere.host("start")
    seats = await asyncio.gather(party.seat("Ann"), elsewhere.seat("Bob"))
    room, names = seats[0]["room"], ["Ann", "Bob"][:: -1 if seats[0]["side"] else 1]
    assert seats[1] == {"room": room, "side": 1 - seats[0]["side"]}
    assert await elsewhere.seat("Ann") == seats[0]
    during = await party.read()
    assert during["status"] == "playing"
    assert during["matches"] == [{"room": room, "entrants": [party.ids[name] for name in names]}]
    assert 14 * 60_000 < during["ends_at"] - during["now"] < 15 * 60_000 + 1000

    ann = await sit(other_api, seats[0], party.tokens["Ann"])
    assert (ann.sides, ann.state["mode"]) == ([seats[0]["side"]], "paired")
    assert ann.state["names"] == names
    assert (await ann.act({"do": "name", "name": "Zed"}))["code"] == "illegal"
    await party.resign("Ann")
    assert (await ann.act({"do": "rematch"}))["code"] == "illegal"

    await elsewhere.join("Cat")
    await party.play("Cat", "Ann")
    await party.host("end")
    final = await party.read()
    assert (final["status"], standings(final)) == ("final", [("Bob", 2), ("Cat", 2), ("Ann", 0)])
    assert refusal(await party.send("join", token=new_token())) == (409, "party_time_up")
    await elsewhere.resign("Bob")
    over = await party.until(is_over)
    assert (over["winner"], over["entrants"]) == (party.ids["Cat"], final["entrants"])
    assert [(match.get("final"), match["result"]) for match in over["matches"]] == [
        (None, {"winner": party.ids["Bob"]}),
        (None, {"winner": party.ids["Cat"]}),
        (True, {"winner": party.ids["Cat"]}),
    ]

    stored = site.redis.client.keys(f"*:party:{party.code}*")
    assert len(stored) == 4
    assert all(23 * 3600 < site.redis.client.ttl(key) <= 24 * 3600 + 1 for key in stored)
    for token in (party.host_token, *party.tokens.values()):
        assert token not in str(over)
        assert not any(token.encode() in site.redis.client.dump(key) for key in stored)


async def test_a_paused_party_pairs_nobody_and_its_end_moves(site, api, other_api):
    party = await Party.create(api, "Ann", "Bob", minutes=1)
    await party.host("start")
    ends_at = (await party.read())["ends_at"]
    await party.host("pause")
    asks = (party.post("next", token=token) for token in party.tokens.values())
    assert await asyncio.gather(*asks) == [{}, {}]
    assert (await party.read())["status"] == "paused"
    await asyncio.gather(party.pair("Ann", "Bob"), party.through(other_api).host("resume"))
    assert (await party.read())["ends_at"] > ends_at


async def test_time_runs_out_with_nobody_asking_and_an_absent_finalist_loses(site, api):
    party = await Party.create(api, "Ann", "Bob")
    await party.host("start")
    await stored_pool(site.redis.url, party.code, lambda at: setattr(at.pool, "ends_at", at.now))
    final = await party.until(lambda party: party["status"] == "final")
    [match] = final["matches"]
    await force_state(site.redis.url, Room(match["room"], ""), deadline=final["now"])
    assert (await party.until(is_over))["winner"] == match["entrants"][1]


async def test_two_who_are_kept_apart_meet_again_when_their_wait_ends(site, api):
    party = await Party.create(api, "Ann", "Bob", "Cat", "Dan")
    await party.host("start")
    await party.pair("Cat", "Dan")
    await party.play("Ann", "Bob")
    asking = asyncio.gather(party.pair("Ann", "Bob"))
    for name in ("Ann", "Bob"):
        await until_asking(site.redis.url, party.tokens[name], party.code)
    assert len((await party.read())["matches"]) == 2

    def nearly_over(at):
        for ticket in at.pool.tickets.values():
            ticket.since = at.now - 14_800

    await stored_pool(site.redis.url, party.code, nearly_over)
    [[ann, bob]] = await asking
    assert ann["room"] == bob["room"]


@pytest.mark.parametrize("fault", ["result", "room"])
async def test_a_lost_result_or_room_holds_up_neither_a_player_nor_the_end(site, api, fault):
    party = await Party.create(api, "Ann", "Bob")
    await party.host("start")

    async def lose(seat):
        if fault == "room":
            site.redis.client.delete(keys.room_hash(seat["room"]))
        else:
            await force_state(site.redis.url, Room(seat["room"], ""), **drawn)

    drawn = {"status": "over", "deadline": None, "result": {"reason": "repetition"}}
    first, _ = await party.pair("Ann", "Bob")
    await lose(first)
    second, _ = await party.pair("Ann", "Bob")
    assert second["room"] != first["room"]
    await party.host("end")
    await lose(second)
    site.redis.client.zadd(keys.timers(keys.shard_of(party.code)), {f"party:{party.code}": 1})
    final = await party.until(lambda party: party["status"] == "final")
    assert standings(final) == [("Ann", 2), ("Bob", 2)]
    assert [match.get("result") for match in final["matches"]] == [{}, {}, None]


async def test_an_expired_party_is_gone_and_leaves_no_timer_or_outbox_entry(site, api):
    party, redis = await Party.create(api, "Ann", "Bob"), site.redis.client
    await party.host("start")
    seat, _ = await party.pair("Ann", "Bob")
    redis.delete(*redis.keys(f"*:party:{party.code}*"))
    await resign(api, seat, party.tokens["Ann"])
    timers, timer = keys.timers(keys.shard_of(party.code)), f"party:{party.code}"
    outbox = keys.outbox(keys.shard_of(seat["room"]), "party")
    redis.zadd(timers, {timer: 1})
    await eventually(lambda: not (redis.zscore(timers, timer) or redis.exists(outbox)))
    assert refusal(await party.send("next", token=party.tokens["Ann"])) == (404, "no_such_party")


async def test_a_join_can_be_repeated_and_the_101st_is_refused(api, other_api):
    party = await Party.create(api, "Ann")
    nodes, tokens = (party, party.through(other_api)), [new_token() for _ in range(104)]
    joins = (nodes[n % 2].send("join", token=token) for n, token in enumerate(tokens))
    answers = await asyncio.gather(*joins)
    assert [refusal(each) for each in answers if each.is_error] == [(409, "party_full")] * 5
    await party.host("end")
    again = await party.post("join", token=party.tokens["Ann"], name="Another")
    entrants = (await party.read())["entrants"]
    assert (again["entrant"], "Ann") == (entrants[0]["id"], entrants[0]["name"])
    assert len({each["id"] for each in entrants}) == len({each["name"] for each in entrants}) == 100


async def test_only_the_host_commands_and_only_entrants_play(api):
    party, another = await Party.create(api, "Ann"), await Party.create(api, "Bob")
    for token in (party.tokens["Ann"], another.host_token, ""):
        assert refusal(await party.send("host", token=token, do="end")) == (403, "not_the_host")
    for token in (party.host_token, another.tokens["Bob"], ""):
        assert refusal(await party.send("next", token=token)) == (403, "not_an_entrant")
    assert (await party.read())["status"] == "waiting"
    assert await party.post("join", token=party.host_token)


async def test_a_removed_entrant_is_told_and_their_match_still_counts(site, api):
    party = await Party.create(api, "Ann", "Bob")
    await party.host("start")
    seat, _ = await party.pair("Ann", "Bob")
    for _ in range(2):
        await party.host("remove", entrant=party.ids["Ann"])
    token = party.tokens["Ann"]
    for route in ("next", "join", "leave"):
        assert refusal(await party.send(route, token=token)) == (403, "entrant_removed")
    assert (await party.post("view", token=token))["removed"]
    await party.host("end")
    await resign(api, seat, token)
    over = await party.until(is_over)
    assert (standings(over), over["winner"]) == ([("Bob", 2)], party.ids["Bob"])


async def test_names_are_text_and_a_new_one_reaches_the_next_room(api):
    markup = "<b>{0}</b> %s 李🙂"
    party = await Party.create(api, f" {markup} ", "Rude", "\u200b")
    assert refusal(await party.send("join", token=new_token(), name="x" * 25))[1] == "name_too_long"
    await party.host("rename", entrant=party.ids["Rude"], name=" Bob ")
    await party.host("end")
    final = await party.read()
    *given, made_up = (each["name"] for each in final["entrants"])
    assert (given, len(made_up.split())) == ([markup, "Bob"], 2)
    assert (await api.get(f"/api/rooms/{final['matches'][0]['room']}"))["state"]["names"] == given


async def test_with_made_up_names_no_given_name_is_shown(api):
    assert not {"Ann", "Bob", ""} & set((await first_state(api, made_up_names=True))["names"])


async def test_an_entrant_who_sits_out_is_not_paired_unless_it_is_too_late(site, api):
    party = await Party.create(api, "Ann", "Bob", "Cat")
    await party.host("start")
    asking = asyncio.create_task(party.post("next", token=party.tokens["Ann"]))
    await until_asking(site.redis.url, party.tokens["Ann"], party.code)
    assert await party.post("leave", token=party.tokens["Ann"]) == {}
    bob, cat = await party.pair("Bob", "Cat")
    assert bob["room"] == cat["room"]
    assert await party.post("leave", token=party.tokens["Bob"]) == bob
    asking.cancel()


async def test_a_view_says_who_is_asking_and_has_only_their_last_finished_match(api):
    party = await Party.create(api, "Ann", "Bob")
    await party.host("start")
    for _ in range(2):
        await party.play("Ann", "Bob")
    tokens = party.tokens["Ann"], party.host_token, None
    views = [await party.post("view", token=token) for token in tokens]
    whose = [(view.get("you"), view.get("is_host")) for view in views]
    assert whose == [(party.ids["Ann"], None), (None, True), (None, None)]
    assert [view["matches"] for view in views] == [(await party.read())["matches"][1:], [], []]


@pytest.mark.parametrize("options", [None, {}, {"map": None, "clock": None}])
async def test_by_default_a_party_plays_skirmishes_with_a_clock_of_30(api, options):
    state = await first_state(api, game="punball", options=options)
    assert (state["options"]["map"] in skirmishes(), state["options"]["clock"]) == (True, 30)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("paperballs", {"size": 4, "line": 3, "diagonals": "none", "first": 1, "clock": 5}),
        ("punball", {"timing": "off", "clock": 259_200}),
        ("punball", {"map": next(iter(battlefields()))}),
    ],
)
async def test_its_rooms_have_its_options(api, game, options):
    state = await first_state(api, game=game, options=options)
    assert state["options"].items() >= ({"clock": 30} | options).items()


@pytest.mark.parametrize("shared", [False, True])
async def test_a_party_keeps_its_own_copy_of_a_users_map(site, api, shared):
    document = DUEL | {"name": new_token()[:8]}
    chosen = await api.share(document) if shared else document
    options = {"map": chosen, "timing": "off"}
    party = await Party.create(api, "Ann", "Bob", game="punball", options=options)
    usual = await api.create(**options)
    if shared:
        site.redis.client.pexpire(keys.shared_map(chosen), 1)
    await party.host("end")
    seat = await party.seat("Ann")
    assert await api.get(f"/api/rooms/{seat['room']}/map") == (
        await api.get(f"/api/rooms/{usual.room}/map")
    )
    state = (await api.get(f"/api/rooms/{seat['room']}"))["state"]
    assert state["options"]["map"] == (chosen if shared else "custom")
    await party.resign("Ann")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"game": "chess"}, "unknown_game"),
        *(({"minutes": minutes}, "bad_field") for minutes in (0, 61, 1.5, "5", True)),
        ({"made_up_names": "yes"}, "bad_field"),
        ({"options": []}, "bad_field"),
        ({"options": {"clock": 0}}, "bad_clock_option"),
        ({"options": {"round": 2}}, "round_needs_bot"),
        ({"options": {"map": "nowhere"}}, "bad_map_option"),
        ({"options": {"map": "shared-nothing"}}, "map_not_served"),
        ({"options": {"map": next(iter(missions()))}}, "still_needs_solo"),
        ({"options": {"map": {}}}, "field_missing"),
        ({"game": "paperballs", "options": {"size": 8}}, "bad_choice"),
    ],
)
async def test_a_bad_party_is_refused_with_its_cause(api, fields, reason):
    response = await api.http.post(
        "/api/parties", json={"game": "punball"} | fields, headers=REASONS
    )
    assert refusal(response) == (400, reason)


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ({"do": "settle"}, (400, "bad_field")),
        ({"do": "remove"}, (400, "bad_field")),
        ({"do": "remove", "entrant": "e2"}, (404, "no_such_entrant")),
        ({"do": "rename", "entrant": "e1"}, (400, "bad_field")),
        ({"do": "rename", "entrant": "e1", "name": "a\nb"}, (400, "name_character")),
    ],
)
async def test_a_bad_command_is_refused_with_its_cause(api, command, expected):
    party = await Party.create(api, "Ann")
    assert refusal(await party.send("host", token=party.host_token, **command)) == expected
    assert standings(await party.read()) == [("Ann", 0)]

"""`--blocked-words`, at every place where a name is given."""

import asyncio

import pytest

from punball.cli.word_list import LARGEST_FILE, read_word_list
from punball.local.errors import CannotRun
from punball.protocol.made_up_names import NAME_ADJECTIVES
from tests.support.maps import DUEL
from tests.support.pairing import REASONS, new_token, post, refusal, search

RUDE = "You \uff2eínny"
BLOCKED = (400, "name_blocked")


@pytest.fixture(scope="module")
def redis(module_pool):
    return module_pool.redis()


@pytest.fixture(scope="module")
def strict_node(redis, module_pool, tmp_path_factory):
    """Of the made-up names' adjectives, it allows only the first."""
    file = tmp_path_factory.mktemp("words") / "words.txt"
    file.write_text("\r\n".join(["ninny", "", *NAME_ADJECTIVES[1:]]), "utf-8-sig")
    return module_pool.web(redis.url, "--blocked-words", file)


@pytest.fixture
def strict(strict_node, client_of):
    return client_of(strict_node.url)


async def ask(api, path, **body):
    return refusal(await api.http.post(path, json=body, headers=REASONS))


async def test_a_blocked_name_makes_no_room_takes_no_seat_and_renames_nobody(strict):
    assert await ask(strict, "/api/rooms", game="punball", mode="bot", name=RUDE) == BLOCKED
    room = await strict.create("friend", "paperballs", name="Ninnyhammer")
    guest = {"invite": room.invite, "token": new_token(), "name": RUDE}
    assert await ask(strict, f"/api/rooms/{room.room}/join", **guest) == BLOCKED
    await strict.join(room, "Bo")
    host = await strict.enter(room, room.token)
    answer = await host.act({"do": "name", "name": RUDE})
    assert (answer["code"], answer["reason"]) == ("malformed", "name_blocked")
    assert host.state["names"] == ["Ninnyhammer", "Bo"]


async def test_a_party_refuses_it_from_an_entrant_and_from_the_host(strict):
    party = await post(strict, "/api/parties", game="paperballs")
    path, token = f"/api/parties/{party['code']}", new_token()
    assert await ask(strict, f"{path}/join", token=token, name=RUDE) == BLOCKED
    joined = await post(strict, f"{path}/join", token=token)
    rename = {"token": party["token"], "do": "rename", "name": RUDE, **joined}
    assert await ask(strict, f"{path}/host", **rename) == BLOCKED
    (entrant,) = (await strict.get(path))["entrants"]
    assert entrant["name"].startswith(NAME_ADJECTIVES[0])


async def test_the_queues_made_up_names_hold_none(strict):
    seat, _ = await asyncio.gather(search(strict, new_token()), search(strict, new_token()))
    names = (await strict.get(f"/api/rooms/{seat['room']}"))["state"]["names"]
    assert [name.split()[0] for name in names] == [NAME_ADJECTIVES[0]] * 2


async def test_a_map_with_a_blocked_name_is_not_passed_shared_or_played(strict):
    rude = DUEL | {"name": RUDE}
    for path, body in [
        ("/api/maps/check", rude),
        ("/api/maps", rude),
        ("/api/rooms", {"game": "punball", "mode": "local", "options": {"map": rude}}),
        ("/api/parties", {"game": "punball", "options": {"map": rude}}),
    ]:
        answer = await strict.http.post(path, json=body, headers=REASONS)
        assert refusal(answer) == (400, "map_name_blocked")
        assert answer.json()["faults"][0]["path"] == "name"


async def test_a_room_that_was_named_before_the_word_was_blocked_plays_on(
    strict, redis, pool, client_of
):
    lax = client_of(pool.web(redis.url).url)
    room, player = await lax.sit(game="paperballs")
    await player.play({"do": "name", "name": RUDE})
    await (await strict.enter(room, room.token)).play({"do": "place", "at": [0, 0]})
    log = await strict.get(f"/api/rooms/{room.room}/log")
    assert log["diffs"][0]["patch"]["names"][0] == RUDE


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), ("crétin".encode("latin-1"), "not UTF-8 text, at byte 2"),
     ("ninny".encode("utf-16-le"), "not UTF-8"), (b"a\n" + b"b" * 201, "in line 2"),
     (b"\n" * (LARGEST_FILE + 1), "larger than 1 MiB")],
    ids=lambda value: value if isinstance(value, str) else "",
)  # fmt: skip
def test_a_list_that_cannot_be_used_is_named_with_the_cause(tmp_path, content, cause):
    if content:
        (tmp_path / "words").write_bytes(content)
    with pytest.raises(CannotRun, match=f"--blocked-words: .*words .*{cause}"):
        read_word_list(tmp_path / "words")
    with pytest.raises(CannotRun, match="not a regular file"):
        read_word_list(tmp_path)

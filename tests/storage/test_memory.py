"""The last of Redis's memory is for the games under way."""

from tests.support.client import eventually
from tests.support.maps import DUEL, strike
from tests.support.pairing import Party, new_token
from tests.support.push import Subscriber, notify


async def test_a_redis_that_is_nearly_full_refuses_all_that_is_new_before_a_move(pool, client_of):
    redis = pool.redis()
    api = client_of(pool.web(redis.url, "--push-origins", "http://127.0.0.1").url)
    redis.client.setrange("ballast", 40_000_000, "x")
    room, player = await api.sit(map=await api.share(DUEL), timing="off")
    _, runner = await api.sit("bot")
    party = await Party.create(api, "Ann")
    redis.client.config_set("maxmemory", int(redis.client.info("memory")["used_memory"] / 0.95))

    answers = [
        await api.http.post("/api/rooms", json={"game": "punball", "mode": "local"}),
        await api.http.post("/api/parties", json={"game": "punball"}),
        await api.http.post("/api/queue", json={"game": "punball", "token": new_token()}),
        await party.send("next", token=party.tokens["Ann"]),
        await api.http.post("/api/maps", json={**DUEL, "name": "One more"}),
        await notify(api, room, room.token, Subscriber("http://127.0.0.1/a").subscription),
    ]
    assert [(each.status_code, each.json().get("code")) for each in answers] == [(503, "full")] * 6
    await api.share(DUEL)
    await player.play(strike("t1"))
    await player.play({"do": "rematch"})
    await runner.play({"do": "resign"})
    await eventually(api.rows)
    assert (await runner.act({"do": "rematch"}))["reason"] == "store_full"

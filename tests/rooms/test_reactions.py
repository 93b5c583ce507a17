"""Reactions: sent from a seat, seen by all, and never stored."""

from punball.protocol import limits


async def test_a_reaction_reaches_everyone_on_every_node_and_spends_no_seq(api, other_api):
    room = await api.join(await api.create("friend"))
    host, guest = await api.enter(room, room.token), await other_api.enter(room, room.guest)
    watcher = await api.enter(room)
    await guest.until(lambda socket: socket.presence[0] == [True, True])
    await guest.send("react", what="hello")
    for socket in (host, guest, watcher):
        assert await socket.next("reaction") == {"t": "reaction", "what": "hello", "side": 1}
    assert (await api.position(room))["seq"] == 1


async def test_only_a_seat_reacts_and_only_with_a_known_doodle(api):
    room, player = await api.sit()
    watcher = await api.enter(room)
    await watcher.send("react", what="nice")
    assert (await watcher.next("reaction", "refused"))["code"] == "not_seated"
    await player.send("react", what="any text")
    assert (await player.next("reaction", "refused"))["code"] == "malformed"


async def test_a_flood_of_reactions_is_dropped_and_play_goes_on(site, pool, client_of):
    _, player = await client_of(pool.web(site.redis.url, limits="on").url).sit()
    for _ in range(50):
        await player.send("react", what="wow")
    await player.post({"do": "resign"})
    seen = 0
    while (await player.next("reaction", "diff"))["t"] == "reaction":
        seen += 1
    assert limits.REACTIONS.burst <= seen < 2 * limits.REACTIONS.burst

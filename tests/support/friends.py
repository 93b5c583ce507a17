"""Two players in one room, played through sockets."""


async def friends(api, game="punball", names=("Ann", "Bo"), **options):
    """A match under way. Returns the room, and the host's and the guest's sockets."""
    room = await api.join(await api.create("friend", game, names[0], **options), names[1])
    return room, await api.enter(room, room.token), await api.enter(room, room.guest)

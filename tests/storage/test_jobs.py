from punball.storage import keys
from punball.storage.jobs import Jobs
from punball.storage.redis_client import RedisClient


async def test_a_job_is_leased_once_and_dismissed_only_if_its_room_is_unchanged(
    empty_site, client_of
):
    room = (await client_of(empty_site.url).create("bot", "paperballs", first=1)).room
    shard, client = keys.shard_of(room), empty_site.redis.client
    async with RedisClient(empty_site.redis.url) as redis:
        jobs = Jobs(redis)
        assert await jobs.due(shard, "paperballs") == [room]
        assert [await jobs.claim(room, "paperballs") for _ in range(2)] == [True, False]
        assert await jobs.due(shard, "paperballs") == []
        for etag, left in [(b"", 1), (b"older", 1), (client.hget(keys.room_hash(room), "tag"), 0)]:
            await jobs.dismiss(room, "paperballs", etag)
            assert client.zcard(keys.due(shard, "paperballs")) == left

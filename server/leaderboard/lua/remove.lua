#!lua flags=allow-oom
-- Take a run off the leaderboard, and leave a tombstone so that playing on does not bring it back.
-- `removed` lists the tombstones in order, and beyond `most` of them the oldest goes.
local rows, overall, by_map, removed = unpack(KEYS)
local run, most = ARGV[1], tonumber(ARGV[2])

local row = cjson.decode(redis.call('HGET', rows, run) or '{}')
if row.at then
  local member = string.format('%013d', row.at) .. run
  redis.call('ZREM', overall, member)
  redis.call('ZREM', by_map, member)
  redis.call('HSET', rows, run, cjson.encode({format = row.format, removed = true}))
  if redis.call('RPUSH', removed, run) > most then
    redis.call('HDEL', rows, redis.call('LPOP', removed))
  end
end

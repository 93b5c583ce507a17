#!lua flags=allow-oom
-- Take a run off the leaderboard, and leave a tombstone so that playing on does not bring it back.
local rows, overall, by_map = unpack(KEYS)
local run = ARGV[1]

local row = cjson.decode(redis.call('HGET', rows, run))
if row.at then
  local member = string.format('%013d', row.at) .. run
  redis.call('ZREM', overall, member)
  redis.call('ZREM', by_map, member)
  redis.call('HSET', rows, run, cjson.encode({format = row.format, removed = true}))
end

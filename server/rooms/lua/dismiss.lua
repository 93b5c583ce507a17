#!lua flags=allow-oom
-- Drop a job that has nothing to do, unless its room has moved on since that was seen.
local room, due = unpack(KEYS)
local id, tag = unpack(ARGV)
if (redis.call('HGET', room, 'tag') or '') == tag then
  redis.call('ZREM', due, id)
end

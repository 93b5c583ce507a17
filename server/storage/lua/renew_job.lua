#!lua flags=allow-oom
-- Extend a job's lease. Returns 0, and does not, if the room has left the position with this etag.
local room, due = unpack(KEYS)
local id, etag = unpack(ARGV)
if redis.call('HGET', room, 'tag') ~= etag then
  return 0
end
local time = redis.call('TIME')
redis.call('ZADD', due, 'XX', time[1] * 1000 + math.floor(time[2] / 1000) + LEASE_MS, id)
return 1

#!lua
-- Lease a room's job if it is due: postpone it, so that it returns if its worker dies.
local due, id = KEYS[1], ARGV[1]

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local since = redis.call('ZSCORE', due, id)
if not since or tonumber(since) > now then
  return 0
end
redis.call('ZADD', due, now + LEASE_MS, id)
return 1

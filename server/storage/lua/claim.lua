#!lua
-- Lease the job that has been due longest: postpone it, so that it returns if its worker dies.
local due = KEYS[1]
local lease = ARGV[1]

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local id = redis.call('ZRANGE', due, '-inf', now, 'BYSCORE', 'LIMIT', 0, 1)[1]
if id then
  redis.call('ZADD', due, now + lease, id)
end
return id

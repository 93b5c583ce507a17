#!lua
-- Add a room to the set of those made or opened in the last `life` ms, which --max-rooms limits.
-- Returns 0, and adds nothing, if `most` is given and the set has that many.
local quota = KEYS[1]
local id, life, most = unpack(ARGV)

local now = redis.call('TIME')[1] * 1000
redis.call('ZREMRANGEBYSCORE', quota, '-inf', now - life)
if most and redis.call('ZCARD', quota) >= tonumber(most) then
  return 0
end
redis.call('ZADD', quota, now, id)
redis.call('PEXPIRE', quota, life)
return 1

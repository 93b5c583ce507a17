#!lua
-- Count a room among those made or opened within a room's life. Return 0 if there are too many.
local census = KEYS[1]
local id, life, most = unpack(ARGV)

local now = redis.call('TIME')[1] * 1000
redis.call('ZREMRANGEBYSCORE', census, '-inf', now - life)
if most and redis.call('ZCARD', census) >= tonumber(most) then
  return 0
end
redis.call('ZADD', census, now, id)
redis.call('PEXPIRE', census, life)
return 1

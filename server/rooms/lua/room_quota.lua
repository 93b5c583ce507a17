#!lua
-- Count a room toward --max-rooms for the next `life` ms, at least. Returns 0, and adds nothing,
-- if `most` is given and that many are counted. Each is dropped LIFE_MS after its score.
local quota = KEYS[1]
local id, life, most = unpack(ARGV)

local now = redis.call('TIME')[1] * 1000
redis.call('ZREMRANGEBYSCORE', quota, '-inf', now - LIFE_MS)
if most and redis.call('ZCARD', quota) >= tonumber(most) then
  return 0
end
redis.call('ZADD', quota, 'GT', now + life - LIFE_MS, id)
redis.call('PEXPIRE', quota, LIFE_MS)
return 1

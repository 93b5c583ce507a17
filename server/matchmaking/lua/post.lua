#!lua
-- List a game that has begun, or drop one that is over. News may come twice or out of order, so
-- each room's latest `seq` is kept, and anything older is ignored.
local games, latest = unpack(KEYS)
local game, seq, over, now = unpack(ARGV)

if tonumber(seq) <= tonumber(redis.call('GET', latest) or -1) then
  return
end
redis.call('SET', latest, seq, 'PX', LIFE_MS)
if over == '1' then
  redis.call('ZREM', games, game)
else
  redis.call('ZADD', games, now, game)
  redis.call('ZREMRANGEBYRANK', games, 0, -1 - MOST_KEPT)
  redis.call('PEXPIRE', games, LIFE_MS)
end

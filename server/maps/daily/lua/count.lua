#!lua
-- Count a room's win on a daily sheet, unless that room is counted already, or MOST_ROOMS are.
local rooms, by_turns = unpack(KEYS)
local room, turns, expiry = unpack(ARGV)
if redis.call('SCARD', rooms) < MOST_ROOMS and redis.call('SADD', rooms, room) == 1 then
  redis.call('HINCRBY', by_turns, turns, 1)
  redis.call('PEXPIREAT', rooms, expiry)
  redis.call('PEXPIREAT', by_turns, expiry)
end

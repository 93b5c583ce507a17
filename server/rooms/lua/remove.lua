#!lua flags=allow-oom
-- Delete a room and its timers, and leave `report` in the outbox of whatever paired its players.
local room, log, timers, outbox = unpack(KEYS)
local id, report, replaces = unpack(ARGV)

redis.call('UNLINK', room, log)
redis.call('ZREM', timers, 'clock:' .. id, 'notice:' .. id)
if outbox then
  redis.call(replaces == '1' and 'HSET' or 'HSETNX', outbox, id, report)
  redis.call('ZADD', timers, 0, 'outbox:' .. id)
end
-- A node that hears of an etag that it does not hold reads the room, and finds that it is gone.
redis.call('SPUBLISH', room, 't')

#!lua
-- Store a new room. The log opens with a blank, where a later round has the diff that began it.
local room, log, due = unpack(KEYS)
local id, format, founding, tag, position, bot_to_move, life = unpack(ARGV)

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

redis.call('HSET', room,
  'format', format, 'founding', founding, 'tag', tag, 'position', position, 'first', position)
redis.call('RPUSH', log, '')
redis.call('PEXPIREAT', room, now + life)
redis.call('PEXPIREAT', log, now + life)
if bot_to_move == '1' then
  redis.call('ZADD', due, now, id)
  redis.call('PEXPIREAT', due, now + life)
  redis.call('SPUBLISH', due, '')
end

#!lua
-- Store a new room. A log's entry 0 is the diff that began the round; here there is none, so it
-- is an empty string. A pairing may be carried out twice, so a room that exists is left alone.
local room, log, timers, due = unpack(KEYS)
local id, format, founding, etag, position, bot_to_move, deadline = unpack(ARGV)
local life, first_life, account = unpack(ARGV, 8)
if redis.call('EXISTS', room) == 1 then
  return
end

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

redis.call('HSET', room,
  'format', format, 'founding', founding, 'tag', etag, 'position', position, 'first', position,
  unpack(account ~= '' and {'account', account} or {}))
redis.call('RPUSH', log, '')
redis.call('PEXPIREAT', room, now + first_life)
redis.call('PEXPIREAT', log, now + first_life)
if first_life ~= life then
  -- See commit.lua for both fields.
  local note = etag .. string.format('%d', now)
  redis.call('HSET', room, 'unplayed', note, 'idle_since', note)
end
if deadline ~= '' then
  redis.call('ZADD', timers, deadline, 'clock:' .. id)
end
if bot_to_move == '1' then
  redis.call('ZADD', due, now, id)
  redis.call('PEXPIREAT', due, now + life)
  redis.call('SPUBLISH', due, '')
end

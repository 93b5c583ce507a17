#!lua
-- Store a seat's subscription, and set the timer if this turn's notice is still to be sent.
-- Returns 0 if there is no such room.
local room, timers = unpack(KEYS)
local timer, field, recipient, wait_ms = unpack(ARGV)

local etag, due, idle = unpack(redis.call('HMGET', room, 'tag', 'notice_at', 'idle_since'))
if not etag then
  return 0
end
if not due then
  -- The room's first subscription, so no commit has set the time. The turn has waited since the
  -- last play: see `idle_since` in commit.lua.
  local played_at = idle and string.sub(idle, 1, #etag) == etag and string.sub(idle, #etag + 1)
    or redis.call('PEXPIRETIME', room) - LIFE_MS
  due = string.format('%d', played_at + wait_ms)
end
redis.call('HSET', room, field, recipient, 'notice_ms', wait_ms, 'notice_at', due)
if due ~= '0' then
  redis.call('ZADD', timers, due, timer)
end
return 1

#!lua flags=no-writes
-- The ms since either side last played. See `idle_since` in commit.lua.
local room = KEYS[1]
local etag, idle = unpack(redis.call('HMGET', room, 'tag', 'idle_since'))
if idle and string.sub(idle, 1, #etag) == etag then
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000) - string.sub(idle, #etag + 1)
end
return LIFE_MS - redis.call('PTTL', room)

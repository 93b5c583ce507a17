#!lua flags=no-writes
-- A room's format, its position up to the byte `last`, that position's whole size, and the ms since
-- the room's last commit. The format is nil if there is no such room.
local room, last = KEYS[1], ARGV[1]
local format, position, etag, unplayed =
  unpack(redis.call('HMGET', room, 'format', 'position', 'tag', 'unplayed'))
if not format then
  return {false, '', 0, 0}
end

-- Every commit renews the room's life in full, so the part used up is the time since then. An
-- unplayed room has another life, and notes the time instead: see commit.lua.
local idle_ms = LIFE_MS - redis.call('PTTL', room)
if unplayed and string.sub(unplayed, 1, #etag) == etag then
  local time = redis.call('TIME')
  idle_ms = time[1] * 1000 + math.floor(time[2] / 1000) - string.sub(unplayed, #etag + 1)
end
return {format, string.sub(position, 1, last), #position, math.max(0, idle_ms)}

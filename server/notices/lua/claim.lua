#!lua flags=allow-oom
-- Mark this turn's notice as sent, and return 1, if nothing has changed since the caller looked.
local room = KEYS[1]
local etag, due, field, recipient = unpack(ARGV)

local stored = redis.call('HMGET', room, 'tag', 'notice_at', field)
if stored[1] ~= etag or stored[2] ~= due or stored[3] ~= recipient then
  return 0
end
redis.call('HSET', room, 'notice_at', 0)
return 1

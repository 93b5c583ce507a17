#!lua flags=allow-oom
-- Renew an unplayed room's short life. Returns 0, and changes nothing, for any other room.
local room, log = unpack(KEYS)
local etag, unplayed = unpack(redis.call('HMGET', room, 'tag', 'unplayed'))
if not (unplayed and string.sub(unplayed, 1, #etag) == etag) then
  return 0
end
redis.call('PEXPIRE', room, UNPLAYED_MS)
redis.call('PEXPIREAT', log, redis.call('PEXPIRETIME', room))
return 1

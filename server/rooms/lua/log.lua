#!lua flags=no-writes
-- The round's first position and the entries since, read at one instant.
local room, log = unpack(KEYS)
return {redis.call('HMGET', room, 'format', 'founding', 'first'), redis.call('LRANGE', log, 1, -1)}

#!lua flags=no-writes
-- A room's format and position, or nils if there is no such room, and the ms left of its life.
local format, position = unpack(redis.call('HMGET', KEYS[1], 'format', 'position'))
return {format, position, redis.call('PTTL', KEYS[1])}

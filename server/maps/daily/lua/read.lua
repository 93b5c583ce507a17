#!lua flags=no-writes
-- Returns the time in Unix ms, then a daily sheet's format, file and solution, if it is stored.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
return {now, unpack(redis.call('HMGET', KEYS[1], 'format', 'file', 'solution'))}

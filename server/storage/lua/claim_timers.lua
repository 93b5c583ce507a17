#!lua flags=allow-oom
-- Lease up to `most` timers that are due: postpone them, so that they return if their node dies.
-- Returns their names, and the time of the earliest timer that is left, if there is one.
local timers = KEYS[1]
local now, lease, most = unpack(ARGV)

local due = redis.call('ZRANGE', timers, '-inf', now, 'BYSCORE', 'LIMIT', 0, most)
for _, name in ipairs(due) do
  redis.call('ZADD', timers, lease, name)
end
return {due, redis.call('ZRANGE', timers, 0, 0, 'WITHSCORES')[2] or false}

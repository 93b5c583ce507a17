#!lua
-- Store a pool's next record, with its timer and new entries for its archive, which are the last
-- arguments: names and values in turn. Returns 1, or 0 if the pool's etag is no longer `parent`.
local pool, archive, expiries, timers = unpack(KEYS)
local parent, etag, format, record, now, expiry, timer, wake_at = unpack(ARGV, 1, 8)

if (redis.call('HGET', pool, 'tag') or '') ~= parent then
  return 0
end
-- An AOF that is cut short may keep only a script's first writes, so the timer comes before the
-- record that needs it. One that fires too soon does no harm.
if wake_at ~= '' then
  redis.call('ZADD', timers, 'LT', wake_at, timer)
end
redis.call('HSET', pool, 'format', format, 'tag', etag, 'record', record)

-- A bounded number at a time, but more than this commit adds.
for _, name in ipairs(redis.call('ZRANGE', expiries, '-inf', now, 'BYSCORE', 'LIMIT', 0, #ARGV)) do
  redis.call('HDEL', archive, name)
  redis.call('ZREM', expiries, name)
end
for i = 9, #ARGV, 2 do
  redis.call('HSET', archive, ARGV[i], ARGV[i + 1])
  redis.call('ZADD', expiries, expiry, ARGV[i])
end
for _, key in ipairs({pool, archive, expiries}) do
  redis.call('PEXPIREAT', key, expiry)
end

if wake_at == '' then
  redis.call('ZREM', timers, timer)
else
  redis.call('ZADD', timers, wake_at, timer)
end
return 1

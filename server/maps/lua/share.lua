#!lua
-- Store a shared map, or renew its life. Returns 0, and stores nothing, if a new one would take the
-- total past `most_kib`. `expiries` lists each map as "KIB:ID", so that its size can be taken off
-- the total after the map itself has expired.
local map, expiries, total = unpack(KEYS)
local id, kib, most_kib, format, file = unpack(ARGV)

local now = redis.call('TIME')[1] * 1000
local expiry = string.format('%d', now + LIFE_MS)

-- A bounded number at a time, but enough to make room for the largest map.
for _, gone in ipairs(redis.call('ZRANGE', expiries, '-inf', now, 'BYSCORE', 'LIMIT', 0, 300)) do
  redis.call('ZREM', expiries, gone)
  redis.call('DECRBY', total, string.match(gone, '^%d+'))
end

-- The stored size is the one that was counted: another zlib may compress the map differently.
local counted = redis.call('HGET', map, 'kib')
local member = (counted or kib) .. ':' .. id
if not redis.call('ZSCORE', expiries, member) then
  if (redis.call('GET', total) or 0) + kib > tonumber(most_kib) then
    return 0
  end
  redis.call('INCRBY', total, counted or kib)
end
if not counted then
  redis.call('HSET', map, 'format', format, 'file', file, 'kib', kib)
end
redis.call('ZADD', expiries, expiry, member)
for _, key in ipairs(KEYS) do
  redis.call('PEXPIREAT', key, expiry)
end
return 1

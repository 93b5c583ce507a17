#!lua flags=no-writes
-- A pool's record, the size of its archive, and the archive's entries as names and values in turn:
-- all of them if `whole` is 1, or else those that are named.
local pool, archive, expiries = unpack(KEYS)
local now, whole = ARGV[1], ARGV[2]

local entries = whole == '1' and redis.call('HGETALL', archive) or {}
for i = 3, #ARGV do
  if tonumber(redis.call('ZSCORE', expiries, ARGV[i]) or 0) > tonumber(now) then
    table.insert(entries, ARGV[i])
    table.insert(entries, redis.call('HGET', archive, ARGV[i]))
  end
end
local size = redis.call('ZCOUNT', expiries, '(' .. now, '+inf')
return {redis.call('HMGET', pool, 'format', 'tag', 'record'), size, entries}

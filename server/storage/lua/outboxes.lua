#!lua flags=no-writes
-- The entries of each of a shard's outboxes, as names and bodies in turn.
local entries = {}
for i, outbox in ipairs(KEYS) do
  entries[i] = redis.call('HGETALL', outbox)
end
return entries

#!lua flags=allow-oom
-- Delete an outbox entry once it is delivered, unless a commit has replaced it meanwhile.
local outbox = KEYS[1]
local name, body = unpack(ARGV)
if redis.call('HGET', outbox, name) == body then
  redis.call('HDEL', outbox, name)
end

#!lua flags=allow-oom
-- Remove a seat's subscription, if it is still this one.
local field, recipient = unpack(ARGV)

if redis.call('HGET', KEYS[1], field) == recipient then
  redis.call('HDEL', KEYS[1], field)
end

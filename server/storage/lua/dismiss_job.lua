#!lua flags=allow-oom
-- Drop a job that a worker found needless, unless the room has changed since the worker read it.
local room, due = unpack(KEYS)
local id, etag = unpack(ARGV)
if (redis.call('HGET', room, 'tag') or '') == etag then
  redis.call('ZREM', due, id)
end

#!lua flags=allow-oom
-- Return each room's etag, and publish this node's connection counts if another node subscribes.
local etags = {}
for i, room in ipairs(KEYS) do
  etags[i] = redis.call('HGET', room, 'tag')
  if redis.call('PUBSUB', 'SHARDNUMSUB', room)[2] > 1 then
    redis.call('SPUBLISH', room, ARGV[i])
  end
end
return etags

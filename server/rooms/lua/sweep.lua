#!lua flags=allow-oom
-- Return each room's tag, and repeat this node's head count wherever another node may listen.
local tags = {}
for i, room in ipairs(KEYS) do
  tags[i] = redis.call('HGET', room, 'tag')
  if redis.call('PUBSUB', 'SHARDNUMSUB', room)[2] > 1 then
    redis.call('SPUBLISH', room, ARGV[i])
  end
end
return tags

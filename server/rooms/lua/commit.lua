#!lua
-- Take a room one step on, with all that the step sets in motion, or change nothing and return 0.
-- Redis does not undo a script that fails, so every check comes before the first write.
local room, log, due, unposted = unpack(KEYS)
local parent, tag, position, diff, seat, receipt, own_listeners = unpack(ARGV)
local new_round, job, id, run, row = unpack(ARGV, 8)

local stored_tag, receipts = unpack(redis.call('HMGET', room, 'tag', seat))
receipts = receipts or ''
if stored_tag ~= parent then
  return 0
end
if receipt ~= '' and string.find(receipts, string.sub(receipt, 1, 8), 1, true) then
  return 0
end

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local deadline = string.format('%d', now + LIFE_MS)

redis.call('HSET', room, 'tag', tag, 'position', position,
  seat, string.sub(receipt .. receipts, 1, RECEIPTS_SIZE))
if new_round == '1' then
  redis.call('HSET', room, 'first', position)
  redis.call('UNLINK', log)
end
redis.call('RPUSH', log, parent .. diff)
redis.call('PEXPIREAT', room, deadline)
redis.call('PEXPIREAT', log, deadline)

if job == 'add' then
  redis.call('ZADD', due, now, id)
  redis.call('PEXPIREAT', due, deadline)
  redis.call('SPUBLISH', due, '')
elseif job == 'drop' then
  redis.call('ZREM', due, id)
end
if row then
  redis.call('HSET', unposted, run, row)
end

-- Most rooms are on one node, which has no use for an echo of its own commit.
if redis.call('PUBSUB', 'SHARDNUMSUB', room)[2] > tonumber(own_listeners) then
  redis.call('SPUBLISH', room, 't' .. tag)
end
return 1

#!lua flags=no-writes
-- Of a shard's rooms, the ids of those that repair.lua may have work for. The keys are the shard's
-- job queues, then the rooms. To be quick it only searches each position for encoded fields.
local queues, has_deadline = tonumber(ARGV[1]), ARGV[2]
local bot_to_move = {unpack(ARGV, 3)}
local now = redis.call('TIME')[1] * 1000

local function lacks_job(id, position)
  for _, field in ipairs(bot_to_move) do
    if not string.find(position, field, 1, true) then
      return false
    end
  end
  for i = 1, queues do
    if redis.call('ZSCORE', KEYS[i], id) then
      return false
    end
  end
  return true
end

local suspects = {}
for i = queues + 1, #KEYS do
  local room = KEYS[i]
  local id = string.match(room, 'room:(.+)')
  local position, unsent, notice_at =
    unpack(redis.call('HMGET', room, 'position', 'unsent', 'notice_at'))
  if position and (unsent or tonumber(notice_at or 0) > now or redis.call('PTTL', room) < 0
      or string.find(position, has_deadline, 1, true) or lacks_job(id, position)) then
    table.insert(suspects, id)
  end
end
return suspects

#!lua flags=no-writes
-- Of a shard's rooms, the ids of those that repair.lua may have work for. The keys are the shard's
-- timers, its job queues, then the rooms. To be quick it decodes no position, and only searches
-- each for encoded fields.
local timers, last_queue = KEYS[1], 1 + ARGV[1]
local deadline_field, bot_to_move = ARGV[2], {unpack(ARGV, 3)}
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function has(position, bytes)
  return string.find(position, bytes, 1, true)
end

local function lacks_job(id, position)
  for _, field in ipairs(bot_to_move) do
    if not has(position, field) then
      return false
    end
  end
  for i = 2, last_queue do
    if redis.call('ZSCORE', KEYS[i], id) then
      return false
    end
  end
  return true
end

local function has_timer_at_deadline(id, position)
  local at = redis.call('ZSCORE', timers, 'clock:' .. id)
  return at and has(position, deadline_field .. cmsgpack.pack(tonumber(at)))
end

local suspects = {}
for i = last_queue + 1, #KEYS do
  local room = KEYS[i]
  local id = string.match(room, 'room:(.+)')
  local position, unsent, notice_at, unplayed =
    unpack(redis.call('HMGET', room, 'position', 'unsent', 'notice_at', 'unplayed'))
  if position then
    local life = redis.call('PTTL', room)
    -- More life than a commit gives shows that the clock has stepped back since the last one.
    local is_from_the_future = life > (unplayed and UNPLAYED_MS or LIFE_MS)
    local doubts_clock = has(position, deadline_field)
      and (is_from_the_future or not has_timer_at_deadline(id, position))
    if life < 0 or unsent or tonumber(notice_at or 0) > now or doubts_clock
        or lacks_job(id, position) then
      table.insert(suspects, id)
    end
  end
end
return suspects

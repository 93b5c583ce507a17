#!lua flags=allow-oom
-- Put back whatever the commit of the position with this etag should have left behind it, and
-- return the names of those things. The last keys are the shard's outboxes.
local room, log, timers, due = unpack(KEYS)
local id, etag, bot_to_move, deadline = unpack(ARGV)

local stored_etag, unsent, notice_at, notice_ms =
  unpack(redis.call('HMGET', room, 'tag', 'unsent', 'notice_at', 'notice_ms'))
if stored_etag ~= etag then
  return {}
end
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local repaired = {}

-- Set a timer that is missing, or that is later than either `at` or a retry would explain.
local function restore_timer(kind, at)
  local set_for = redis.call('ZSCORE', timers, kind .. ':' .. id)
  if set_for and tonumber(set_for) <= math.max(at, now + LATEST_RETRY_MS) then
    return false
  end
  redis.call('ZADD', timers, at, kind .. ':' .. id)
  table.insert(repaired, kind .. ' timer')
  return true
end

if bot_to_move == '1' and redis.call('ZADD', due, 'NX', now, id) == 1 then
  redis.call('PEXPIRE', due, LIFE_MS)
  redis.call('SPUBLISH', due, '')
  table.insert(repaired, "job")
end
if deadline ~= '' then
  restore_timer('clock', tonumber(deadline))
end
if notice_ms and tonumber(notice_at or 0) > now then
  local at = math.min(notice_at, now + notice_ms)
  if restore_timer('notice', at) then
    redis.call('HSET', room, 'notice_at', at)
  end
end
if unsent then
  local outbox, entry_name, entry = cmsgpack.unpack(unsent)
  redis.call('HSETNX', outbox, entry_name, entry)
  redis.call('ZADD', timers, now, 'outbox:' .. id)
  redis.call('HDEL', room, 'unsent')
  table.insert(repaired, 'outbox entry')
end
if redis.call('PEXPIRE', room, LIFE_MS, 'NX') == 1 then
  redis.call('PEXPIRE', log, LIFE_MS, 'NX')
  table.insert(repaired, 'expiry')
end
return repaired

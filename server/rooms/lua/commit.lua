-- Store a room's next position, with its diff, receipt, timers, bot's job and outbox entry.
-- Returns 1, or 2 if that was the first play in an unplayed room. It changes nothing, and returns
-- 0, if the room is no longer at `parent` or the action was committed before; or -1, if the room's
-- format must rise and its other fields were not given.
-- Redis does not undo a script that fails, so every check comes before the first write.
-- It is a part of commit_batch.lua, which gives it `now` and `expiry`.
local function commit(room, log, timers, due, outbox,
    parent, etag, position, diff, receipts_field, receipt, own_subscriptions, step,
    job, clock, entry_name, entry, format, founding, first)
  local stored_etag, receipts, notice_ms, unplayed =
    unpack(redis.call('HMGET', room, 'tag', receipts_field, 'notice_ms', 'unplayed'))
  receipts = receipts or ''
  if stored_etag ~= parent then
    return 0
  end
  if receipt ~= '' and string.find(receipts, string.sub(receipt, 1, 8), 1, true) then
    return 0
  end
  local raises_format = format and tonumber(format) > tonumber(redis.call('HGET', room, 'format'))
  if raises_format and not founding then
    return -1
  end

  -- The time since the last play is usually the part of the room's life that is used up. A commit
  -- that is no play renews the life too, so it notes the time, with the etag for which that holds.
  if step == 'aside' then
    local idle = redis.call('HGET', room, 'idle_since')
    local since = idle and string.sub(idle, 1, #parent) == parent and string.sub(idle, #parent + 1)
      or string.format('%d', redis.call('PEXPIRETIME', room) - LIFE_MS)
    redis.call('HSET', room, 'idle_since', etag .. since)
  end

  -- An AOF that is cut short may keep only a script's first writes. repair.lua can work out the job
  -- and the timers from the position, but not the outbox entry, so that is written with it for now.
  local unsent = {}
  if outbox then
    unsent = {'unsent', cmsgpack.pack(outbox, entry_name, entry)}
  end

  -- An unplayed room keeps its short life through the bot's moves, timeouts and new names. The field
  -- `unplayed` is the last commit's etag and time. Release 0.1.0 plays without removing the field, so
  -- it counts only while that etag is the room's.
  local room_expiry, stored = expiry, 1
  if unplayed then
    if string.sub(unplayed, 1, #parent) == parent and (receipt == '' or step == 'aside') then
      local note = etag .. string.format('%d', now)
      room_expiry = string.format('%d', now + UNPLAYED_MS)
      redis.call('HSET', room, 'unplayed', note)
      if step ~= 'aside' then
        redis.call('HSET', room, 'idle_since', note)
      end
    else
      stored = 2
      redis.call('HDEL', room, 'unplayed')
    end
  end

  redis.call('HSET', room, 'tag', etag, 'position', position,
    receipts_field, string.sub(receipt .. receipts, 1, RECEIPTS_SIZE), unpack(unsent))
  if raises_format then
    redis.call('HSET', room, 'format', format, 'founding', founding, 'first', first)
  end
  if step == 'round' then
    redis.call('HSET', room, 'first', position)
    redis.call('UNLINK', log)
  end
  -- The log is measured only now and then, so it can pass its limit by 32 small entries. Then it
  -- begins again as a round's does, from this position.
  if redis.call('RPUSH', log, parent .. diff) % 32 == 0 or #diff > 2048 then
    if measure_log(room, log) > LOG_BYTES then
      redis.call('HSET', room, 'first', position)
      redis.call('LTRIM', log, -1, -1)
    end
  end
  redis.call('PEXPIREAT', room, room_expiry)
  redis.call('PEXPIREAT', log, room_expiry)

  local id = string.match(room, 'room:(.+)')
  if job == 'add' then
    redis.call('ZADD', due, now, id)
    redis.call('PEXPIREAT', due, expiry)
    redis.call('SPUBLISH', due, '')
  elseif job == 'drop' then
    redis.call('ZREM', due, id)
  end
  if clock == 'stop' then
    redis.call('ZREM', timers, 'clock:' .. id)
  elseif clock and clock ~= '' then
    redis.call('ZADD', timers, clock, 'clock:' .. id)
  end
  if notice_ms and (step == 'turn' or step == 'round') then
    redis.call('ZADD', timers, now + notice_ms, 'notice:' .. id)
    redis.call('HSET', room, 'notice_at', now + notice_ms)
  end
  if outbox then
    redis.call('HSET', outbox, entry_name, entry)
    redis.call('ZADD', timers, now + OUTBOX_RETRY_MS, 'outbox:' .. id)
    redis.call('HDEL', room, 'unsent')
  end

  -- Publish only if another node is subscribed: most rooms have all their clients on this one.
  -- node_messages.py has the layouts.
  if redis.call('PUBSUB', 'SHARDNUMSUB', room)[2] > tonumber(own_subscriptions) then
    local head = struct.pack('>I2c8I4', format or 1, parent, #diff)
    redis.call('SPUBLISH', room, 'p' .. head .. diff .. position)
    redis.call('SPUBLISH', room, 't' .. etag)
  end
  return stored
end

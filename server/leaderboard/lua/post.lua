#!lua
-- Add or replace a run's row. Posting a row again, or after a later one, changes nothing.
-- Returns the format of the row that is stored, which is left alone if that is a newer one; or 0,
-- if the run is new and the board has no place for it. No row is ever dropped to make one.
local rows, overall, by_map = unpack(KEYS)
local row, most, top = cjson.decode(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])

-- Redis sorts members with equal scores as text, so a leading time puts the earlier row first.
local function member(of)
  return string.format('%013d', of.at) .. of.run
end

local function is_later(new, old)
  for _, field in ipairs({'score', 'round', 'seq'}) do
    if new[field] ~= old[field] then
      return new[field] > old[field]
    end
  end
  return false
end

-- The last fifth is kept for runs that enter the top, so that junk cannot shut out the best.
local function has_place(new)
  local size = redis.call('ZCARD', overall)
  return size < most * 0.8
    or size < most and redis.call('ZCOUNT', overall, '-inf', -new.score) < top
end

local stored = redis.call('HGET', rows, row.run)
if stored then
  local old = cjson.decode(stored)
  if old.format > row.format then
    return old.format
  end
  if old.removed or not is_later(row, old) then
    return row.format
  end
  if row.score == old.score then
    row.at = old.at
  end
  redis.call('ZREM', overall, member(old))
  redis.call('ZREM', by_map, member(old))
elseif not has_place(row) then
  return 0
end
redis.call('HSET', rows, row.run, cjson.encode(row))
redis.call('ZADD', overall, -row.score, member(row))
redis.call('ZADD', by_map, -row.score, member(row))
return row.format

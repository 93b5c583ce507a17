#!lua flags=no-writes
-- What has happened since the position with this tag, and whether a seat's action is among it all.
-- Returns the format, the action's seq, the position if it is another, and the diffs that lead
-- there, newest first, if the log still has them. Returns nothing for a room that is gone.
local room, log = unpack(KEYS)
local known, seat, receipt, farthest = unpack(ARGV)

local format, tag, receipts = unpack(redis.call('HMGET', room, 'format', 'tag', seat))
if not format then
  return false
end

local at = receipts and receipt ~= '' and string.find(receipts, receipt, 1, true)
local done = at and string.sub(receipts, at + 8, at + 11) or false
if tag == known then
  return {format, done, false, {}}
end

local position = redis.call('HGET', room, 'position')
local diffs = {}
for back = 1, tonumber(farthest) do
  local entry = redis.call('LINDEX', log, -back)
  if not entry then
    break
  end
  diffs[back] = string.sub(entry, #known + 1)
  if string.sub(entry, 1, #known) == known then
    return {format, done, position, diffs}
  end
end
return {format, done, position, {}}

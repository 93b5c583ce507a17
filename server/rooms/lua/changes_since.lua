#!lua flags=no-writes
-- What has happened in a room since the position with the etag `known`. Returns four things:
--   the room's format, or nil if there is no such room;
--   the seq that the action `receipt_id` was committed as, if it was;
--   the current position, if it differs from `known`;
--   the diffs that lead to it, newest first, or none if the log does not go back far enough.
local room, log = unpack(KEYS)
local known, receipts_field, receipt_id, most_diffs = unpack(ARGV)

local format, etag, receipts = unpack(redis.call('HMGET', room, 'format', 'tag', receipts_field))
local at = receipts and receipt_id ~= '' and string.find(receipts, receipt_id, 1, true)
local seq = at and string.sub(receipts, at + 8, at + 11) or false
if not format or etag == known then
  return {format, seq, false, {}}
end

-- Each entry of the log is the etag of the position before it, followed by the diff.
local position = redis.call('HGET', room, 'position')
local diffs = {}
for back = 1, tonumber(most_diffs) do
  local entry = redis.call('LINDEX', log, -back)
  if not entry then
    break
  end
  diffs[back] = string.sub(entry, #known + 1)
  if string.sub(entry, 1, #known) == known then
    return {format, seq, position, diffs}
  end
end
return {format, seq, position, {}}

#!lua flags=no-writes
-- About PAGE_BYTES of the log's entries from index `from`, and the log's length. The page from
-- index 1 also has the room's format and the log's first position, read at the same instant. A
-- later page is empty unless the entry before it still starts with `last_etag`.
local room, log = unpack(KEYS)
local from, last_etag = tonumber(ARGV[1]), ARGV[2]

local length = redis.call('LLEN', log)
local head = from == 1 and redis.call('HMGET', room, 'format', 'first') or {}
if from > 1 and string.sub(redis.call('LINDEX', log, from - 1) or '', 1, 8) ~= last_etag then
  return {{}, length, head}
end

local entries, bytes = {}, 0
for at = from, length - 1, 8 do
  for _, entry in ipairs(redis.call('LRANGE', log, at, at + 7)) do
    table.insert(entries, entry)
    bytes = bytes + #entry
    if bytes >= PAGE_BYTES then
      return {entries, length, head}
    end
  end
end
return {entries, length, head}

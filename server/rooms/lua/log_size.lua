-- The bytes in a room's log, and its length. The field `log_size` notes how much has been counted,
-- so that an entry is counted only once and the usual commit has no total to keep. The note starts
-- with the etag of entry 0, which tells a note about an earlier log.
local function measure_log(room, log)
  local start = string.sub(redis.call('LINDEX', log, 0) or '', 1, 8)
  local noted_start, counted, bytes =
    string.match(redis.call('HGET', room, 'log_size') or '', '^(.*):(%d+):(%d+)$')
  if noted_start ~= start then
    counted, bytes = 0, 0
  end
  local noted_bytes, length = tonumber(bytes), redis.call('LLEN', log)
  bytes = noted_bytes
  for from = tonumber(counted), length - 1, 32 do
    for _, entry in ipairs(redis.call('LRANGE', log, from, from + 31)) do
      bytes = bytes + #entry
    end
  end
  -- A write costs more than counting a few small entries again.
  if bytes - noted_bytes > 4096 then
    redis.call('HSET', room, 'log_size', start .. string.format(':%d:%d', length, bytes))
  end
  return bytes, length
end

#!lua flags=allow-oom
-- Store a daily sheet, unless another node has stored that date's first. A full Redis takes it
-- too: there are few, and each would otherwise be made again for every request.
local sheet = KEYS[1]
local expiry, format, file, solution = unpack(ARGV)
if redis.call('EXISTS', sheet) == 0 then
  redis.call('HSET', sheet, 'format', format, 'file', file, 'solution', solution)
  redis.call('PEXPIREAT', sheet, expiry)
end

#!lua flags=allow-oom
-- The bytes of the log and its first position, and the log's length.
-- include log_size.lua
local room, log = unpack(KEYS)
if redis.call('EXISTS', room) == 0 then
  return {0, 0}
end
local bytes, length = measure_log(room, log)
return {bytes + redis.call('HSTRLEN', room, 'first'), length}

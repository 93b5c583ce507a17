#!lua flags=allow-oom
-- End a job's lease early, and wake the workers.
local due, id = KEYS[1], ARGV[1]

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
if redis.call('ZADD', due, 'XX', 'LT', 'CH', now, id) == 1 then
  redis.call('SPUBLISH', due, '')
end

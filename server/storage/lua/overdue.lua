#!lua flags=no-writes
-- How many ms each queue's oldest job has been due for; below 0 where none is due.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local waits = {}
for i, due in ipairs(KEYS) do
  local since = redis.call('ZRANGE', due, 0, 0, 'WITHSCORES')[2]
  waits[i] = since and now - since or -1
end
return waits

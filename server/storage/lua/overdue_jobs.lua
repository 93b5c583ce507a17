#!lua flags=allow-oom
-- How many ms each queue's oldest job has been due for; below 0 where none is due.
-- No job is ever put off by more than a lease. One that is further ahead was dated before the
-- clock stepped back, and is made due now.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local waits = {}
for i, due in ipairs(KEYS) do
  for _, id in ipairs(redis.call('ZRANGE', due, now + LEASE_MS + 1, '+inf', 'BYSCORE')) do
    redis.call('ZADD', due, now, id)
  end
  local since = redis.call('ZRANGE', due, 0, 0, 'WITHSCORES')[2]
  waits[i] = since and now - since or -1
end
return waits

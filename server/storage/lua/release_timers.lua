#!lua flags=allow-oom
-- Make due any timer whose lease ends after `latest`. A lease is told by its half a ms.
local timers = KEYS[1]
local now, latest = unpack(ARGV)

local later = redis.call('ZRANGE', timers, latest, '+inf', 'BYSCORE', 'WITHSCORES')
for i = 1, #later, 2 do
  if later[i + 1] % 1 > 0 then
    redis.call('ZADD', timers, now, later[i])
  end
end

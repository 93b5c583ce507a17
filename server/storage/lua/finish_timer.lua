#!lua flags=allow-oom
-- Drop a timer that has fired, or move it to `again`, unless it was set anew since it was leased.
local timers = KEYS[1]
local name, lease, again = unpack(ARGV)

if tonumber(redis.call('ZSCORE', timers, name)) ~= tonumber(lease) then
  return
elseif again then
  redis.call('ZADD', timers, again, name)
else
  redis.call('ZREM', timers, name)
end

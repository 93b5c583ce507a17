#!lua flags=allow-oom
-- Forget a row that has reached the leaderboard, unless a commit has replaced it meanwhile.
local unposted = KEYS[1]
local run, row = unpack(ARGV)
if redis.call('HGET', unposted, run) == row then
  redis.call('HDEL', unposted, run)
end

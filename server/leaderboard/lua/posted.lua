#!lua flags=allow-oom
-- Delete a row from `unposted` once it is posted, unless a commit has replaced it meanwhile.
local unposted = KEYS[1]
local run, row = unpack(ARGV)
if redis.call('HGET', unposted, run) == row then
  redis.call('HDEL', unposted, run)
end

#!lua flags=no-writes
-- A hash's fields, which are named from the second argument on. If they come to as many bytes as
-- the first argument, or more, it returns that size instead.
local size = 0
for i = 2, #ARGV do
  size = size + redis.call('HSTRLEN', KEYS[1], ARGV[i])
end
if size >= tonumber(ARGV[1]) then
  return size
end
return redis.call('HMGET', KEYS[1], unpack(ARGV, 2))

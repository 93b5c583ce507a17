#!lua flags=no-writes
-- The keys that match a pattern, as of one instant: each one's name, type, expiry and contents.
-- The pattern is passed as a key, because its hash tag says which part of a cluster to ask.
local reads = {
  string = {'GET'},
  hash = {'HGETALL'},
  list = {'LRANGE', 0, -1},
  set = {'SMEMBERS'},
  zset = {'ZRANGE', 0, -1, 'WITHSCORES'},
}

local pattern, found = KEYS[1], {}
for _, key in ipairs(string.find(pattern, '*', 1, true) and redis.call('KEYS', pattern) or KEYS) do
  local kind = redis.call('TYPE', key).ok
  if kind ~= 'none' then
    local contents = redis.call(reads[kind][1], key, unpack(reads[kind], 2))
    found[#found + 1] = {key, kind, redis.call('PEXPIRETIME', key), contents}
  end
end
return found

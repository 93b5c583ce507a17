#!lua flags=no-writes
-- The number of rows in a ranking, and the rows from one index to another.
-- A ranking's member is 13 digits of time followed by the run's id.
local rows, ranking = unpack(KEYS)
local first, last = unpack(ARGV)

local page = {}
for i, member in ipairs(redis.call('ZRANGE', ranking, first, last)) do
  page[i] = redis.call('HGET', rows, string.sub(member, 14))
end
return {redis.call('ZCARD', ranking), page}

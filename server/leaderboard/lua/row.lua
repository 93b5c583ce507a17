#!lua flags=no-writes
-- A run's row and its place, from 0. A removed run has no place.
local rows, overall = unpack(KEYS)
local run = ARGV[1]

local stored = redis.call('HGET', rows, run)
local at = stored and cjson.decode(stored).at
return {stored, at and redis.call('ZRANK', overall, string.format('%013d', at) .. run) or false}

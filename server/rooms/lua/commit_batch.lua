#!lua
-- Make several commits, in order, and return each one's result. One that fails stops no other.
-- The first argument has two bytes for each commit: how many of the keys are its own, and how
-- many of the other arguments.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local expiry = string.format('%d', now + LIFE_MS)

-- include log_size.lua
-- include commit.lua

local results, next_key, next_argument = {}, 1, 2
for n = 1, #ARGV[1] / 2 do
  local keys, arguments = string.byte(ARGV[1], 2 * n - 1, 2 * n)
  local room, log, timers, due, outbox = unpack(KEYS, next_key, next_key + keys - 1)
  local ran, result = pcall(commit, room, log, timers, due, outbox,
    unpack(ARGV, next_argument, next_argument + arguments - 1))
  results[n] = ran and result or {err = type(result) == 'table' and result.err or result}
  next_key, next_argument = next_key + keys, next_argument + arguments
end
return results

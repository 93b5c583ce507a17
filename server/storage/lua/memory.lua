#!lua
-- INFO's memory section, from the server that holds KEYS[1]; or nothing, if INFO is forbidden.
-- It is not flagged `no-writes`, so a wholly full Redis refuses it, as it would the write.
local info = redis.pcall('INFO', 'memory')
return type(info) == 'string' and info or ''

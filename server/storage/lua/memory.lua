#!lua flags=no-writes
-- INFO's memory section, from the server that holds KEYS[1]; or nothing, if INFO is forbidden.
local info = redis.pcall('INFO', 'memory')
return type(info) == 'string' and info or ''

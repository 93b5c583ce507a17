#!lua flags=no-writes,allow-stale
-- Each argument is a command, with spaces between its words. Returns those that this user may not
-- run, or that this server does not have. It runs none of them.
local forbidden = {}
for _, command in ipairs(ARGV) do
  local words = {}
  for word in string.gmatch(command, '%S+') do
    table.insert(words, word)
  end
  local exists, is_allowed = pcall(redis.acl_check_cmd, unpack(words))
  if redis.acl_check_cmd and not (exists and is_allowed) then
    table.insert(forbidden, command)
  end
end
return forbidden

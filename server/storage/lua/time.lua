#!lua flags=no-writes
-- The key is not read. It makes every node of the site ask the same member of a cluster.
return redis.call('TIME')

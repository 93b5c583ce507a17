#!lua
-- Does nothing. Redis refuses to start a script that may write whenever it would refuse a write:
-- as a replica, out of memory, with a failed disk, with too few replicas or with its cluster down.
return 1

"""What every feature that stores something shares: the Redis client, keys, formats and bot jobs.

A feature's own records and Lua scripts stay in that feature's folder. Nothing here names a game.
"""

"""The way to Redis, alone or in a cluster, at little CPU for each command.

redis-py's clients spend more on one command than a node may spend on a whole action, so this
package takes over its connections, and sends each tick's commands together.
"""

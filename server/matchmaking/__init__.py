"""Quick match: the queue in which strangers meet, and the list of its games under way."""

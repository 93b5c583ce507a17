"""Seeded matches between bots, stand-ins for people and users' own functions, with no Redis."""

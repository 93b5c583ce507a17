"""Seeded matches between bots and stand-ins for people, with no Redis."""

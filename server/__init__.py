"""Punball: two paper games, played live. Every Python name in this package is internal."""

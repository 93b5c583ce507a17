"""Rooms: seats, commits and broadcasts, for any game."""

"""The worker that plays the bots' turns, and a player for each game."""

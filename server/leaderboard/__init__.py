"""The leaderboard: one row for each ranked run, ranked overall and by map."""

"""One live match of any game: its seats, its referee, its commits and its audience."""

"""The rules of each game: pure, with no I/O and no clock."""

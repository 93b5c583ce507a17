"""Finding and checking the solutions of still maps. `solve` and `verify` are the ways in."""

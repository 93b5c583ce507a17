"""Paperballs: place balls on a grid, then slide them, until one side has a line."""

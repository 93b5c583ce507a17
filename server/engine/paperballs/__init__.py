"""Paperballs: place, then slide, into a line."""

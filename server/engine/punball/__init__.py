"""Punball, the pencil war."""

"""The Punball bot."""

"""The process that plays the bots."""

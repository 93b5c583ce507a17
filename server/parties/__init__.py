"""Parties: a private queue with standings, which ends in a final."""

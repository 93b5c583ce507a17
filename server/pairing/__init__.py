"""Pairing players who ask for a match: the one mechanism behind quick match and parties.

A room is in another cluster slot than the pool that its players wait in, so no script can write
both. The decision, with the room's id, is committed to the pool first. The room is then made in
steps that are safe to repeat, by the process that decided or, if that dies, by a timer.
"""

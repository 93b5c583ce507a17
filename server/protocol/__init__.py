"""The public contract as types: messages, frames, patches, refusals, HTTP bodies and limits.

docs/protocol.md says what each means. Nothing here does I/O or names a game.
"""

"""What a game's bot looks like to the worker and the arena."""

from collections.abc import Callable
from random import Random
from typing import Any

from ..engine.state import Action

Player = Callable[[Any, Any, Random], Action]
"""Chooses an action for the side to move, from the state, the sheet and a random generator.

It must remember nothing between turns that affects its choice, because the next turn may go to
another worker. Caches are fine.
"""

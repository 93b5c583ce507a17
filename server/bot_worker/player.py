"""What a game's bot looks like to the worker and the arena."""

from collections.abc import Callable
from random import Random
from typing import Any

from ..engine.state import Action

Player = Callable[[Any, Any, Random], Action]
"""Chooses for the side to move, from the public state, the opened sheet and its own chance.

It keeps nothing between turns that changes its choice, because any worker may get the next one.
"""

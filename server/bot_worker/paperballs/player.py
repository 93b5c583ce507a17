"""Chooses a Paperballs move."""

from random import Random

from ...engine.paperballs.rules import legal_actions
from ...engine.paperballs.state import PaperballsAction, PaperballsState


def choose(state: PaperballsState, sheet: None, rng: Random) -> PaperballsAction:
    return rng.choice(legal_actions(state))

"""The bot of each game."""

from .paperballs.player import choose as choose_paperballs
from .player import Player
from .punball.player import choose as choose_punball

PLAYERS: dict[str, Player] = {"punball": choose_punball, "paperballs": choose_paperballs}

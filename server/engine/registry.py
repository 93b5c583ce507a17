"""Every game that a room can hold."""

from .game import AnyGame
from .paperballs.game import Paperballs
from .punball.game import Punball

GAMES: dict[str, AnyGame] = {game.name: game for game in (Punball(), Paperballs())}

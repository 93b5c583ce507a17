"""Play or watch Punball and Paperballs from Python. docs/programs.md is the manual.

The names in `__all__` are public. The modules in this package are not.
"""

from .errors import Refused
from .joining import create_room, join_party, join_room, quick_match
from .rules import legal_actions, preview
from .seat import Seat, connect

__all__ = [
    "Refused",
    "Seat",
    "connect",
    "create_room",
    "join_party",
    "join_room",
    "legal_actions",
    "preview",
    "quick_match",
]

"""The Lua files in rooms/lua."""

from hashlib import sha1
from pathlib import Path

_FOLDER = Path(__file__).parent.parent / "lua"


class Script:
    def __init__(self, name: str) -> None:
        self.source = (_FOLDER / f"{name}.lua").read_bytes()
        self.sha = sha1(self.source, usedforsecurity=False).hexdigest().encode()

"""The Lua files in rooms/lua."""

from hashlib import sha1
from pathlib import Path

_FOLDER = Path(__file__).parent.parent / "lua"


class Script:
    def __init__(self, name: str, **constants: int) -> None:
        """Each of `constants` takes the place of its name in the source."""
        self.source = (_FOLDER / f"{name}.lua").read_bytes()
        for constant, value in constants.items():
            self.source = self.source.replace(constant.encode(), b"%d" % value)
        self.sha = sha1(self.source, usedforsecurity=False).hexdigest().encode()

"""A Lua script, read from the `lua` folder of the package that runs it."""

from hashlib import sha1
from importlib.resources import files


class Script:
    def __init__(self, package: str, name: str, **constants: int) -> None:
        """Each name in `constants` is replaced by its value wherever it stands in the source."""
        self.source = (files(package) / "lua" / f"{name}.lua").read_bytes()
        for constant, value in constants.items():
            self.source = self.source.replace(constant.encode(), b"%d" % value)
        self.sha = sha1(self.source, usedforsecurity=False).hexdigest().encode()

"""A Lua script, read from the `lua` folder of the package that runs it."""

import re
from hashlib import sha1
from importlib.resources import files

_INCLUDE = re.compile(rb"^ *-- include (\w+)\.lua$", re.MULTILINE)


class Script:
    def __init__(self, package: str, name: str, **constants: int) -> None:
        """Each name in `constants` is replaced by its value wherever it stands in the source.

        A line `-- include NAME.lua` is replaced by that file from the same folder.
        """

        def read(name: str) -> bytes:
            return (files(package) / "lua" / f"{name}.lua").read_bytes()

        self.source = _INCLUDE.sub(lambda line: read(line[1].decode()), read(name))
        for constant, value in constants.items():
            self.source = self.source.replace(constant.encode(), b"%d" % value)
        self.sha = sha1(self.source, usedforsecurity=False).hexdigest().encode()

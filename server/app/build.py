"""One build of the page, read into memory."""

import gzip
import re
from base64 import b64encode
from hashlib import sha256
from mimetypes import guess_type
from pathlib import Path
from typing import NamedTuple

_MEDIA_TYPES = {".webmanifest": "application/manifest+json", ".woff2": "font/woff2"}
_INDEX = re.compile(r"index(?:\.([a-z]+))?\.html")
_INLINE_SCRIPT = re.compile("<script>(.*?)</script>", re.DOTALL)


class File(NamedTuple):
    plain: bytes
    compressed: dict[str, bytes]
    """By content coding, smallest first. Empty for a file that compression hardly shrinks."""
    media_type: str | None

    @classmethod
    def read(cls, path: Path) -> "File":
        plain, brotli = path.read_bytes(), path.with_name(f"{path.name}.br")
        compressed = {"br": brotli.read_bytes()} if brotli.exists() else {}
        compressed["gzip"] = gzip.compress(plain)
        worthwhile = len(compressed["gzip"]) < 0.9 * len(plain)
        media_type = _MEDIA_TYPES.get(path.suffix) or guess_type(path)[0]
        return cls(plain, compressed if worthwhile else {}, media_type)


class Build(NamedTuple):
    id: str
    """A hash of all its files. An open tab compares it with its own, to learn of new code."""
    html: dict[str, str]
    """`index.html` by language. Empty if the page is not built."""
    files: dict[str, File]
    """The others, by path."""

    @classmethod
    def read(cls, folder: Path) -> "Build":
        paths = (path for path in folder.rglob("[!.]*") if path.is_file() and path.suffix != ".br")
        files = {path.relative_to(folder).as_posix(): File.read(path) for path in paths}
        digest = sha256()
        for name in sorted(files):
            digest.update(name.encode() + sha256(files[name].plain).digest())
        build_id = digest.hexdigest()[:12]
        html = {
            index[1] or "en": files.pop(index[0]).plain.decode().replace("%BUILD%", build_id)
            for index in map(_INDEX.fullmatch, list(files))
            if index
        }
        return cls(build_id, html, files)

    def script_hashes(self) -> list[str]:
        """The sources by which a Content-Security-Policy allows the HTML's own scripts."""
        scripts = _INLINE_SCRIPT.findall(self.html.get("en", ""))  # Every language has the same.
        digests = (sha256(each.encode()).digest() for each in scripts)
        return [f"'sha256-{b64encode(digest).decode()}'" for digest in digests]

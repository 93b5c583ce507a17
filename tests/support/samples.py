"""The code blocks of the README and the docs, and which of them some test takes."""

import json
import re
import shlex
from pathlib import Path
from typing import NamedTuple

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
SAMPLE_URL = "http://127.0.0.1:8000"


class Sample(NamedTuple):
    page: str
    line: int
    language: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"

    def values(self):
        """Each JSON value in it."""
        rest, found = self.text, []
        while rest := rest.strip():
            value, end = json.JSONDecoder().raw_decode(rest)
            rest, found = rest[end:], [*found, value]
        return found

    def commands(self):
        """The words of each shell command in it."""
        lines = re.split(r"\n|&&", self.text.replace("\\\n", ""))
        return [words for line in lines if (words := shlex.split(line, comments=True))]

    def replacing(self, replacements):
        text = self.text
        for old, new in replacements.items():
            text = text.replace(old, str(new))
        return self._replace(text=text)


SAMPLES = [
    Sample(page.name, token.map[0] + 1, token.info, token.content)
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    for token in MarkdownIt().parse(page.read_text())
    if token.type in ("fence", "code_block")
]
TAKEN = set()


def starting(page, *starts):
    """For each of these beginnings, the page's one sample that has it."""
    found = []
    for start in starts:
        matches = [each for each in SAMPLES if each.page == page and each.text.startswith(start)]
        assert len(matches) == 1, f"{page} has {len(matches)} samples that start with {start!r}"
        found += matches
    return found


def takes(samples):
    """Runs a test for each of these, as its `sample`."""
    TAKEN.update(samples)
    return pytest.mark.parametrize("sample", samples, ids=str)

"""scripts/lowest tests what requirements/lowest.txt pins, so that must be what is declared."""

import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def test_the_lowest_lock_pins_each_declared_lower_bound():
    lock = (ROOT / "requirements/lowest.txt").read_text()
    pinned = {name: Version(pin) for name, pin in re.findall(r"^(\S+)==(\S+)", lock, re.M)}
    declared = [
        *PROJECT["project"]["dependencies"],
        *PROJECT["build-system"]["requires"],
        *PROJECT["dependency-groups"]["build"],
    ]
    for requirement in map(Requirement, declared):
        [bound] = [each.version for each in requirement.specifier if each.operator == ">="]
        assert pinned[canonicalize_name(requirement.name)] == Version(bound), requirement


def test_the_lowest_python_is_the_one_that_is_tested():
    lowest = PROJECT["project"]["requires-python"].removeprefix(">=")
    assert f"python{lowest} -m venv" in (ROOT / "scripts/lowest").read_text()

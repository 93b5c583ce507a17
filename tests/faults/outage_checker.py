"""What a process must say while Redis is in trouble, checked against what it did."""

from itertools import groupby
from typing import NamedTuple

MOST_STALE_S = 2.5
"""How long `/readyz` may lag behind the truth."""
LEAST_PROBES = 4
"""Fewer may be wrong by chance, as things change between a probe's two requests."""


class Probe(NamedTuple):
    """`/readyz` was asked, and then a commit was tried on the same node."""

    at: float
    ready: bool
    committed: bool


def faults_of_readiness(probes):
    """A node may be unready and yet commit, to a part of a cluster that is up."""
    for (ready, committed), alike in groupby(probes, lambda probe: probe[1:]):
        times = [probe.at for probe in alike]
        seconds = times[-1] - times[0]
        if ready and not committed and len(times) >= LEAST_PROBES and seconds > MOST_STALE_S:
            yield f"it was ready for {seconds:.1f} s in which no commit worked"


def has_start(lines):
    return any(mark == "begins" for _, mark in lines)


def faults_of_log(lines, had_outage):
    """`lines` are one process's `outage_lines`, from before a fault until after it."""
    if had_outage and not has_start(lines):
        yield "no start was logged"
    for kind in dict(lines):
        marks = [mark for each, mark in lines if each == kind]
        if len(list(groupby(marks))) < len(marks):
            yield f"a start or an end of {kind} was logged twice"
        if marks[-1] != "ends":
            yield f"no end of {kind} was logged"

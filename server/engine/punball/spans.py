"""Stretches of a line, as (near, far) distances."""

from .state import Span

SLIVER = 1e-6
"""A span or a gap shorter than this is rounding error: two shores that meet, not a ditch."""


def gaps(spans: list[Span], near: float, far: float) -> list[Span]:
    """What the spans leave uncovered between `near` and `far`, in order. They may overlap."""
    found = []
    for start, end in sorted(spans):
        if start >= far:
            break
        if end > near + SLIVER:
            if start > near + SLIVER:
                found.append((near, start))
            near = end
    if far > near + SLIVER:
        found.append((near, far))
    return found

"""Intervals along a ray, as (near, far) distances."""

from .state import Span

SHORTEST_SPAN = 1e-6
"""Shorter spans and gaps are ignored as rounding error, so that shapes which abut leave no gap."""


def gaps(spans: list[Span], near: float, far: float) -> list[Span]:
    """What the spans leave uncovered between `near` and `far`, in order. They may overlap."""
    found = []
    for start, end in sorted(spans):
        if start >= far:
            break
        if end > near + SHORTEST_SPAN:
            if start > near + SHORTEST_SPAN:
                found.append((near, start))
            near = end
    if far > near + SHORTEST_SPAN:
        found.append((near, far))
    return found

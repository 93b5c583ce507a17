"""The look that the docs' plots share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

IMAGES = Path(__file__).parent.parent / "docs/img"
BLUE, RED, GRAPHITE, GREY = "#1f4fb0", "#bf2a26", "#38373c", "#b9b3a5"


@contextmanager
def figure(name: str, panels: int = 1, height: float = 3.4) -> Iterator[list[Any]]:
    """Yields the axes, then saves docs/img/<name>.png."""
    import matplotlib.pyplot as plt

    paper = "#fbf7ec"
    plt.rcParams.update({"figure.facecolor": paper, "axes.facecolor": paper, "font.size": 9})
    page, axes = plt.subplots(1, panels, figsize=(8, height), squeeze=False, layout="constrained")
    for panel in axes[0]:
        panel.spines[["top", "right"]].set_visible(False)
    yield list(axes[0])
    page.savefig(IMAGES / f"{name}.png", dpi=110, metadata={"Software": None})

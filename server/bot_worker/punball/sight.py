"""What every unit and base would hit along each bearing, as the sheet stands."""

from math import tau

import numpy as np

from ...engine.punball.figures import BASE_RADIUS, KINDS
from ...engine.punball.sheet import Sheet
from ...engine.punball.state import PunballState
from .chart import HORIZON, RAYS, chart_of, ranges, ray_of

NOTHING = -1
_BASE_WORTH = (260, 340, 500, 1500)
"""A hit on a base, by the hits that it has taken. The last one ends the round."""


class Sight:
    """Arrays with a row for each body: the units that are not aboard, then the two bases."""

    def __init__(self, state: PunballState, sheet: Sheet) -> None:
        self.state, self.sheet, self.chart = state, sheet, chart_of(sheet)
        self.names = [name for name, unit in state.units.items() if unit.aboard is None]
        self.units = [state.units[name] for name in self.names]
        kinds = [KINDS[unit.kind] for unit in self.units]
        places = [unit.at for unit in self.units] + [(base.x, base.y) for base in sheet.bases]

        self.xs, self.ys = np.array(places, np.float64).T
        self.radius = np.array([kind.radius for kind in kinds] + [BASE_RADIUS] * 2)
        self.reach = np.array([kind.fires for kind in kinds] + [0.0] * 2)
        self.worth = np.array(
            [kind.points for kind in kinds] + [_BASE_WORTH[hits] for hits in state.bases], float
        )
        self.mine = np.array([unit.side for unit in self.units] + [0, 1]) == state.turn
        self.apart = np.hypot(self.xs - self.xs[:, None], self.ys - self.ys[:, None])
        self.engaged = (
            (self.apart < self.reach[:, None] + self.radius)
            & (self.mine != self.mine[:, None])
            & (self.worth > 0)
        ).any(axis=1) & (self.reach > 0)
        """Something of the other side's is within its range, seen or not."""

        self.open_depth = np.array([self.chart.depths(place) for place in places])
        """How far each ray goes before it meets cover."""
        self.depth = self.open_depth.copy()
        """How far it goes before it meets anything."""
        self.met = np.full(self.depth.shape, NOTHING)
        self._meet_bodies()

    def _meet_bodies(self) -> None:
        """Only the rays that a choice can turn on: all the enemy's, and those of engaged units."""
        near = (self.apart < HORIZON) & (self.apart > 0) & (self.engaged | ~self.mine)[:, None]
        eyes, bodies = np.nonzero(near)
        farthest_first = np.argsort(-self.apart[eyes, bodies], kind="stable")
        eyes, bodies = eyes[farthest_first], bodies[farthest_first]
        apart, radius = self.apart[eyes, bodies], self.radius[bodies]
        bearing = np.arctan2(self.ys[bodies] - self.ys[eyes], self.xs[bodies] - self.xs[eyes])
        half = (np.arcsin(np.minimum(radius / apart, 1)) * (RAYS / tau)).astype(np.intp)
        pairs, aside = ranges(-half, 2 * half + 1)
        off_centre = apart[pairs] * np.sin(aside * (tau / RAYS))
        depth = np.sqrt(apart[pairs] ** 2 - off_centre**2)
        depth -= np.sqrt(np.maximum(radius[pairs] ** 2 - off_centre**2, 0))
        cells = eyes[pairs] * RAYS + (ray_of(bearing)[pairs] + aside) % RAYS
        seen = depth < self.open_depth.ravel()[cells]
        # Where two bodies share a ray, the last written, which is the nearer, stays.
        self.depth.ravel()[cells[seen]] = depth[seen]
        self.met.ravel()[cells[seen]] = bodies[pairs[seen]]

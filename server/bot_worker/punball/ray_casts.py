"""What a ray from each unit and base would hit along each bearing, in one state."""

from math import tau

import numpy as np

from ...engine.punball.figures import BASE_RADIUS, KINDS
from ...engine.punball.sheet import Sheet
from ...engine.punball.state import PunballState
from ...engine.state import Side
from .arrays import IntArray, batches, concat_ranges
from .bearings import RAY_COUNT, RAY_LENGTH, nearest_ray
from .endgame import base_value, unit_value
from .occupancy import occupancy_of

NO_BODY = -1


class RayCasts:
    """Arrays with a row for each body: the units that are not aboard, then the two bases.

    Throughout the bot, a `body` is an index into these rows.
    """

    def __init__(self, state: PunballState, sheet: Sheet) -> None:
        self.state, self.sheet, self.occupancy = state, sheet, occupancy_of(sheet)
        self.names = [name for name, unit in state.units.items() if unit.aboard is None]
        self.units = [state.units[name] for name in self.names]
        kinds = [KINDS[unit.kind] for unit in self.units]
        centres = [unit.at for unit in self.units] + [(base.x, base.y) for base in sheet.bases]

        self.xs, self.ys = np.array(centres, np.float64).T
        self.radius = np.array([kind.radius for kind in kinds] + [BASE_RADIUS] * 2)
        self.fire_range = np.array([kind.fires for kind in kinds] + [0.0] * 2)
        unit_values = [unit_value(state, unit) for unit in self.units]
        self.value = np.array([*unit_values, base_value(state, 0), base_value(state, 1)], float)
        """What a hit on each body is worth, in points. It is 0 for a boat."""
        self.mine = np.array([unit.side for unit in self.units] + [0, 1]) == state.turn
        """Whether each body belongs to the side to move."""
        self.distance = np.hypot(self.xs - self.xs[:, None], self.ys - self.ys[:, None])
        """Between the centres of each pair of bodies."""
        self.engaged = (
            (self.distance < self.fire_range[:, None] + self.radius)
            & (self.mine != self.mine[:, None])
            & (self.value > 0)
        ).any(axis=1) & (self.fire_range > 0)
        """Whether each body has an enemy target within its range, even if behind cover."""

        self.cover_distance = np.array([self.occupancy.cover_distances(at) for at in centres])
        """For each body and ray, how far the ray goes before it meets cover."""
        self.hit_distance = self.cover_distance.copy()
        """How far it goes before it meets either cover or a body."""
        self.hit_body = np.full(self.hit_distance.shape, NO_BODY)
        """Which body it meets first, if any."""
        self._cast_at_bodies()

    def base_of(self, side: Side) -> int:
        return len(self.units) + side

    def has_shot_at(self, target: int) -> bool:
        """Whether a unit of the side to move could hit this body from where it stands."""
        own = np.flatnonzero(self.engaged & self.mine)
        in_range = self.hit_distance[own] <= self.fire_range[own, None]
        return bool((in_range & (self.hit_body[own] == target)).any())

    def _cast_at_bodies(self) -> None:
        """Put the bodies into `hit_distance` and `hit_body`, as into a depth buffer.

        To save time, it fills only the rows that are read: the enemy's, and engaged units'.
        """
        needed = self.engaged | ~self.mine
        near = (self.distance < RAY_LENGTH) & (self.distance > 0) & needed[:, None]
        origins, targets = np.nonzero(near)
        farthest_first = np.argsort(-self.distance[origins, targets], kind="stable")
        origins, targets = origins[farthest_first], targets[farthest_first]
        # Seen from an origin, a target covers this many rays on each side of its centre.
        angle = np.arcsin(np.minimum(self.radius[targets] / self.distance[origins, targets], 1))
        half = (angle * (RAY_COUNT / tau)).astype(np.intp)
        for batch in batches(2 * half + 1):
            self._draw(origins[batch], targets[batch], half[batch])

    def _draw(self, origins: IntArray, targets: IntArray, half: IntArray) -> None:
        """Write each target over the rays that it covers from its origin."""
        distance, radius = self.distance[origins, targets], self.radius[targets]
        dx, dy = self.xs[targets] - self.xs[origins], self.ys[targets] - self.ys[origins]
        # From here on there is an entry for each of those rays, and `pairs` says whose it is.
        pairs, rays_aside = concat_ranges(-half, 2 * half + 1)
        off_centre = distance[pairs] * np.sin(rays_aside * (tau / RAY_COUNT))
        to_rim = np.sqrt(distance[pairs] ** 2 - off_centre**2)
        to_rim -= np.sqrt(np.maximum(radius[pairs] ** 2 - off_centre**2, 0))
        rays = (nearest_ray(np.arctan2(dy, dx))[pairs] + rays_aside) % RAY_COUNT
        entries = origins[pairs] * RAY_COUNT + rays
        visible = to_rim < self.cover_distance.ravel()[entries]
        # Where two targets share a ray, the nearer is written last, and so it is the one kept.
        self.hit_distance.ravel()[entries[visible]] = to_rim[visible]
        self.hit_body.ravel()[entries[visible]] = targets[pairs[visible]]

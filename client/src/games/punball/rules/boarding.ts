/** Whether to offer Board. The server still checks the action. */

import {
  BASE_RADIUS,
  BOARDING_REACH,
  BOAT_SEATS,
  COVER,
  type MapFile,
  type PunballState,
  type Unit,
} from "../../../generated/wire";
import { between, distance, dot, minus, type Point } from "../../../geometry/points";
import { edges } from "../../../geometry/polygons";
import { minBy } from "../../../lib/lists";
import { clamp } from "../../../lib/numbers";
import { passengersOf } from "./units";

/** The nearest boat that this unit can step into. */
export function boatFor(unit: Unit, { units }: PunballState, map: MapFile): string | undefined {
  if (unit.aboard || (unit.kind !== "soldier" && unit.kind !== "tank")) return undefined;
  const boats = Object.entries(units).filter(
    ([id, { kind, side, at }]) =>
      kind === "boat" &&
      side === unit.side &&
      distance(at, unit.at) <= BOARDING_REACH + 1e-9 &&
      passengersOf(units, id).length < BOAT_SEATS &&
      !isBlocked(map, unit.at, at),
  );
  return minBy(boats, ([, boat]) => distance(boat.at, unit.at))?.[0];
}

function isBlocked({ terrain, bases }: MapFile, from: Point, to: Point): boolean {
  const touches = (centre: Point, radius: number) => {
    const share = dot(minus(centre, from), minus(to, from)) / distance(from, to) ** 2;
    return distance(centre, between(from, to, clamp(share, 0, 1))) <= radius;
  };
  const crosses = ([a, b]: [Point, Point]) =>
    orientation(from, to, a) !== orientation(from, to, b) &&
    orientation(a, b, from) !== orientation(a, b, to);
  return (
    bases.some((base) => touches(base, BASE_RADIUS)) ||
    terrain.some(({ kind, circle, polygon = [] }) => {
      if (!COVER.some((cover) => cover === kind)) return false;
      return circle ? touches([circle[0], circle[1]], circle[2]) : edges(polygon).some(crosses);
    })
  );
}

function orientation(a: Point, b: Point, point: Point): number {
  return Math.sign((b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]));
}

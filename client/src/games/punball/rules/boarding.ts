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
import { distance, type Point } from "../../../geometry/points";
import { distanceToSegment, edges, segmentsCross } from "../../../geometry/polygons";
import { minBy } from "../../../lib/lists";
import { TOUCH } from "./tolerance";
import { passengersOf } from "./units";

/** The nearest boat that this unit can step into. */
export function boatFor(unit: Unit, { units }: PunballState, map: MapFile): string | undefined {
  if (unit.aboard || (unit.kind !== "soldier" && unit.kind !== "tank")) return undefined;
  const boats = Object.entries(units).filter(
    ([id, { kind, side, at }]) =>
      kind === "boat" &&
      side === unit.side &&
      distance(at, unit.at) <= BOARDING_REACH + TOUCH &&
      passengersOf(units, id).length < BOAT_SEATS &&
      !isBlocked(map, unit.at, at),
  );
  return minBy(boats, ([, boat]) => distance(boat.at, unit.at))?.[0];
}

/** Whether the straight way between two points touches cover or a base. */
function isBlocked({ terrain, bases }: MapFile, from: Point, to: Point): boolean {
  const touches = (centre: Point, radius: number) =>
    distanceToSegment(centre, from, to) <= radius + TOUCH;
  const crosses = ([a, b]: [Point, Point]) => touches(a, 0) || segmentsCross(from, to, a, b);
  return (
    bases.some((base) => touches(base, BASE_RADIUS)) ||
    terrain.some(({ kind, circle, polygon = [] }) => {
      if (!COVER.some((cover) => cover === kind)) return false;
      return circle ? touches([circle[0], circle[1]], circle[2]) : edges(polygon).some(crosses);
    })
  );
}

/** Whether to offer Board, and why not. The server still checks the action. */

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
import { TOUCH } from "./tolerance";
import { passengersOf } from "./units";

/** In squares. A unit that is farther than this from a boat is not trying to board it. */
export const NEAR_A_BOAT = BOARDING_REACH + 1.5;

export interface Berth {
  readonly id: string;
  readonly at: Point;
  /** From the unit, in squares. */
  readonly far: number;
  /** Why the unit cannot step in. */
  readonly obstacle: "full" | "far" | "blocked" | undefined;
}

/** The boats of a unit's side, nearest first. There are none for a unit that cannot board. */
export function berthsFor(unit: Unit, { units }: PunballState, map: MapFile): Berth[] {
  if (unit.aboard || (unit.kind !== "soldier" && unit.kind !== "tank")) return [];
  const obstacleTo = (id: string, at: Point) => {
    if (passengersOf(units, id).length >= BOAT_SEATS) return "full";
    if (distance(at, unit.at) > BOARDING_REACH + TOUCH) return "far";
    return isBlocked(map, unit.at, at) ? "blocked" : undefined;
  };
  return Object.entries(units)
    .filter(([, { kind, side }]) => kind === "boat" && side === unit.side)
    .map(
      ([id, { at }]): Berth => ({
        id,
        at,
        far: distance(at, unit.at),
        obstacle: obstacleTo(id, at),
      }),
    )
    .sort((a, b) => a.far - b.far);
}

/** The nearest boat that this unit can step into. */
export function boatFor(unit: Unit, state: PunballState, map: MapFile): string | undefined {
  return berthsFor(unit, state, map).find(({ obstacle }) => !obstacle)?.id;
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

/** Whether to offer Board. The server has the last word. */

import {
  BASE_RADIUS,
  BOARDING_REACH,
  BOAT_SEATS,
  type Point,
  type PunballState,
  type Unit,
} from "../../../generated/wire";
import { edges } from "../../../pencil";
import { passengersOf, type SheetMap } from "../art";
import { between, clamp, distance, dot, minus, nearest } from "../vector";

/** The nearest boat that this unit can step into. */
export function boatFor(unit: Unit, { units }: PunballState, map: SheetMap): string | undefined {
  if (unit.aboard || (unit.kind !== "soldier" && unit.kind !== "tank")) return undefined;
  const boats = Object.entries(units).filter(
    ([id, { kind, side, at }]) =>
      kind === "boat" &&
      side === unit.side &&
      distance(at, unit.at) <= BOARDING_REACH + 1e-9 &&
      passengersOf(units, id).length < BOAT_SEATS &&
      !isBlocked(map, unit.at, at),
  );
  return nearest(boats, ([, boat]) => distance(boat.at, unit.at))?.[0];
}

function isBlocked({ terrain, bases }: SheetMap, from: Point, to: Point): boolean {
  const touches = (centre: Point, radius: number) => {
    const share = dot(minus(centre, from), minus(to, from)) / distance(from, to) ** 2;
    return distance(centre, between(from, to, clamp(share, 0, 1))) <= radius;
  };
  const crosses = ([a, b]: [Point, Point]) =>
    side(from, to, a) !== side(from, to, b) && side(a, b, from) !== side(a, b, to);
  return (
    bases.some((base) => touches(base, BASE_RADIUS)) ||
    terrain.some((shape) => {
      if (shape.kind === "water" || shape.kind === "bridge") return false;
      if ("polygon" in shape) return edges(shape.polygon).some(crosses);
      return touches([shape.circle[0], shape.circle[1]], shape.circle[2]);
    })
  );
}

function side(a: Point, b: Point, point: Point): number {
  return Math.sign((b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]));
}

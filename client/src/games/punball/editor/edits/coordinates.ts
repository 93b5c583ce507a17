/** Keeping a map's numbers short, and its points where they belong. */

import type { Terrain } from "../../../../generated/wire";
import type { Point } from "../../../../geometry/points";
import { clamp } from "../../../../lib/numbers";

/** The nearest multiple of `step`, which divides a square evenly. It is never minus zero. */
export function rounded(value: number, step: number): number {
  const perSquare = Math.round(1 / step);
  return Math.round(value * perSquare) / perSquare + 0;
}

export function snapped([x, y]: Point, step: number): Point {
  return [rounded(x, step), rounded(y, step)];
}

/** Without the long tail that adding and subtracting leave on a number. */
export function trimmed(point: Point): Point {
  return snapped(point, 1e-6);
}

/** The nearest point at which a circle of this radius is wholly on the sheet. */
export function onSheet([x, y]: Point, [width, height]: Point, radius = 0): Point {
  return trimmed([clamp(x, radius, width - radius), clamp(y, radius, height - radius)]);
}

/** The shape with each of its points moved by `move`. A circle keeps its radius. */
export function movedShape(
  { kind, circle, polygon }: Terrain,
  move: (at: Point) => Point,
): Terrain {
  if (circle) return { kind, circle: [...move([circle[0], circle[1]]), circle[2]] };
  return { kind, polygon: (polygon ?? []).map(move) };
}

/** Turning a stroke of the pencil, however it wanders, into tidy terrain. */

import type { MapFile, Terrain, TerrainKind } from "../../../../generated/wire";
import { angleTo, between, distance, type Point, TAU, toward } from "../../../../geometry/points";
import { boxOf, rectangle, segments, straightened, subdivide } from "../../../../geometry/polygons";
import { Region } from "../../../../geometry/region";
import { minBy, tabulate } from "../../../../lib/lists";
import { clamp } from "../../../../lib/numbers";
import {
  type Area,
  areaInside,
  cornersOf,
  overlaps,
  roundBand,
  simplePolygons,
  squareBand,
  warped,
  withoutHoles,
} from "./areas";
import { snapped } from "./coordinates";

export const THICKNESSES = ["thin", "medium", "thick"] as const;
export type Thickness = (typeof THICKNESSES)[number];

/** In squares. */
const WIDTHS: Record<TerrainKind, Record<Thickness, number>> = {
  water: { thin: 1.5, medium: 2.6, thick: 4.4 },
  tree: { thin: 1.2, medium: 1.9, thick: 3 },
  rock: { thin: 1, medium: 1.6, thick: 2.6 },
  ridge: { thin: 1.8, medium: 2.8, thick: 4.4 },
  ruin: { thin: 0.5, medium: 0.8, thick: 1.3 },
  bridge: { thin: 1.3, medium: 2, thick: 3 },
};
/** A stroke that stays within this many squares is a dot. */
const DOT = 0.6;
/** A stroke that ends this near the sheet's edge runs off it, and leaves no sliver of land. */
const EDGE_PULL = 1;
/** How far off the sheet a stroke is followed. The widest one does not show from there. */
const OVERSHOOT = 3;
const BRIDGE_LANDING = 0.7;
const LONGEST_CROSSING = 12;

type Sheet = Pick<MapFile, "size" | "terrain">;

/** The shapes that a stroke makes. There are none if it misses the sheet. */
export function shapesOf(
  kind: TerrainKind,
  thickness: Thickness,
  trail: readonly Point[],
  { size, terrain }: Sheet,
): Terrain[] {
  const [width, [across, down]] = [WIDTHS[kind][thickness], size];
  const line = trail.map(
    ([x, y]): Point => [
      clamp(x, -OVERSHOOT, across + OVERSHOOT),
      clamp(y, -OVERSHOOT, down + OVERSHOOT),
    ],
  );
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last) return [];
  const polygons = (area: Area) => simplePolygons(area).map((polygon) => ({ kind, polygon }));
  let shapes: Terrain[];
  if (kind === "bridge") shapes = polygons(bridge(first, last, width, terrain));
  else if (extentOf(line) < DOT) shapes = [dot(kind, first, width)];
  else shapes = polygons(kind === "ruin" ? wall(line, width) : patch(line, width, size));
  const sheet = areaInside(rectangle(size));
  return shapes.filter((shape) => overlaps(areaInside(cornersOf(shape)), sheet));
}

function extentOf(line: readonly Point[]): number {
  const { left, top, right, bottom } = boxOf(line);
  return Math.hypot(right - left, bottom - top);
}

/** Whether the stroke comes back so near to its start that it was meant to close. */
function isLoop(line: readonly Point[]): boolean {
  const [gap, extent] = [distance(line[0] as Point, line.at(-1) as Point), extentOf(line)];
  return extent > 2 && gap < Math.min(extent / 4, 4);
}

/** One tree, boulder, peak, pond or round tower. */
function dot(kind: TerrainKind, at: Point, width: number): Terrain {
  return { kind, circle: [...snapped(at, 0.25), kind === "ruin" ? width : width / 2] };
}

/** A band with uneven banks. Whatever it encloses is filled in: a loop of river is a lake. */
function patch(line: readonly Point[], width: number, size: Point): Area {
  const [first, last] = [line[0] as Point, line.at(-1) as Point];
  const spine = isLoop(line)
    ? smoothed([...line, first])
    : [offTheEdge(first, size), ...smoothed(line), offTheEdge(last, size)];
  const sway = 0.06 * width;
  return warped(withoutHoles(roundBand(straightened(spine, 0.03), width)), ([x, y]) => [
    x + sway * (Math.sin(1.3 * y + 0.7 * x) + Math.sin(0.5 * y - 1.1 * x) / 2),
    y + sway * (Math.sin(1.2 * x - 0.6 * y) + Math.sin(0.4 * x + 1.4 * y) / 2),
  ]);
}

function offTheEdge([x, y]: Point, [across, down]: Point): Point {
  const pulled = (value: number, most: number) => {
    if (value < EDGE_PULL) return Math.min(value, -EDGE_PULL);
    return value > most - EDGE_PULL ? Math.max(value, most + EDGE_PULL) : value;
  };
  return [pulled(x, across), pulled(y, down)];
}

/** Without the tremor of a hand, or the steps of the arrow keys. The ends stay where they are. */
function smoothed(line: readonly Point[]): Point[] {
  const steps = segments(line).flatMap((segment) => subdivide(...segment, 0.5).slice(1));
  let points = [line[0] as Point, ...steps];
  for (let pass = 0; pass < 6; pass++) {
    points = points.map((at, index, all) => {
      const [before, after] = [all[index - 1], all[index + 1]];
      return before && after ? between(at, between(before, after, 0.5), 0.6) : at;
    });
  }
  return points;
}

/** Straight lengths between corners on the half squares. A loop is a yard, and is not filled. */
function wall(line: readonly Point[], width: number): Area {
  const corners: Point[] = [];
  for (const corner of straightened(line, 0.75)) {
    corners.push(squaredWith(corners.at(-1), snapped(corner, 0.5)));
  }
  const closed = isLoop(line) && corners.length > 3;
  if (closed) {
    const [first, last] = [corners[0] as Point, corners.pop() as Point];
    const before = corners.pop() as Point;
    // The last corner lines up with the first, so that a yard has no crooked side.
    corners.push(distance(before, last) > 1 ? squaredWith(first, before) : before);
  }
  return squareBand(corners, width, closed);
}

/** A length that is nearly level or upright is made exactly so. */
function squaredWith(from: Point | undefined, [x, y]: Point): Point {
  if (!from) return [x, y];
  const [across, down] = [Math.abs(x - from[0]), Math.abs(y - from[1])];
  return [across < down / 4 ? from[0] : x, down < across / 4 ? from[1] : y];
}

/** A straight deck from end to end. A dot on water spans it by the shortest way. */
function bridge(from: Point, to: Point, width: number, terrain: readonly Terrain[]): Area {
  const [start, end] = distance(from, to) < DOT ? crossingAt(from, terrain) : [from, to];
  const [middle, along] = [between(start, end, 0.5), angleTo(start, end)];
  // The planks are drawn across the longer side.
  const half = Math.max(distance(start, end), width + 0.4) / 2;
  const corner = (ahead: number, aside: number) =>
    toward(toward(middle, along, ahead * half), along + TAU / 4, (aside * width) / 2);
  return areaInside([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]);
}

function crossingAt(at: Point, terrain: readonly Terrain[]): [Point, Point] {
  const water = new Region(terrain.filter(({ kind }) => kind === "water").map(cornersOf));
  const bank = (angle: number) => {
    let far = 0;
    while (far < LONGEST_CROSSING && water.contains(toward(at, angle, far))) far += 0.1;
    return toward(at, angle, far + BRIDGE_LANDING);
  };
  // Upright comes first, and so is what a dot on dry land gets.
  const crossings = tabulate(24, (step): [Point, Point] => {
    const angle = TAU / 4 + (step * TAU) / 48;
    return [bank(angle), bank(angle + TAU / 2)];
  });
  return minBy(crossings, (ends) => Math.round(10 * distance(...ends))) as [Point, Point];
}

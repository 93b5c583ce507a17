/** A short way to write the small maps that illustrate and teach the game. */

import type { Kind } from "../../generated/wire";
import { MAP_FORMAT, type MapFile, type Terrain, type TerrainKind } from "../../generated/wire";
import type { Point } from "../../geometry/points";
import { PRACTICE_SHEET } from "./map-names";

const KIND_BY_LETTER: Readonly<Record<string, Kind>> = {
  s: "soldier",
  t: "tank",
  j: "jet",
  b: "boat",
};
const OFF_THE_SHEET: Point = [-9, -9];

/** A unit's kind is its id's first letter (s, t, j or b). A capital letter makes it red's. */
export function smallMap(
  size: Point,
  units: Readonly<Record<string, Point>>,
  terrain: readonly Terrain[] = [],
  bases: readonly [Point, Point] = [OFF_THE_SHEET, OFF_THE_SHEET],
): MapFile {
  const placed = Object.entries(units).map(([id, at]) => ({
    id,
    kind: KIND_BY_LETTER[id.charAt(0).toLowerCase()] ?? "tank",
    side: id < "a" ? (1 as const) : (0 as const),
    at,
  }));
  return { format: MAP_FORMAT, name: PRACTICE_SHEET, size, terrain, bases, units: placed };
}

export function tree(x: number, y: number, radius = 0.85): Terrain {
  return { kind: "tree", circle: [x, y, radius] };
}

/** `corners` are x, y, x, y and so on. */
export function area(kind: TerrainKind, ...corners: number[]): Terrain {
  const polygon = corners.flatMap((x, at): Point[] => (at % 2 ? [] : [[x, corners[at + 1] ?? 0]]));
  return { kind, polygon };
}

/** Changes to a map as a whole, and what must hold after any change. */

import {
  BASE_HITS,
  BASE_RADIUS,
  KINDS,
  MAP_FORMAT,
  type MapFile,
  MOST_SHAPES,
  MOST_UNITS_A_SIDE,
  MOST_VERTICES,
  type Terrain,
} from "../../../../generated/wire";
import type { Point } from "../../../../geometry/points";
import { isSimple } from "../../../../geometry/polygons";
import { deepEqual } from "../../../../lib/deep-equal";
import { movedShape, onSheet, rounded, snapped } from "./coordinates";
import { mirroredFrom } from "./mirror";
import { withUnit } from "./pieces";

/** A small, fair sheet with no terrain, which can be played as it is. */
export function blankMap(name: string): MapFile {
  // biome-ignore format: a table
  const army = [["tank", [10, 22]], ["soldier", [12.5, 21]], ["tank", [15, 22]]] as const;
  // biome-ignore format: two points
  const bases: MapFile["bases"] = [[5, 24.5], [13, 3.5]];
  const bare: MapFile = { format: MAP_FORMAT, name, size: [18, 28], terrain: [], bases, units: [] };
  const half = army.reduce((map, [kind, at]) => withUnit(map, kind, 0, at), bare);
  return { ...mirroredFrom(half, 0), base_hits: 2, turn_limit: 40 };
}

/** The drawing stretched to a sheet of this size, so that a river still runs from edge to edge. */
export function resized(map: MapFile, size: Point): MapFile {
  const [across, down] = [size[0] / map.size[0], size[1] / map.size[1]];
  if (across === 1 && down === 1) return map;
  const stretch = ([x, y]: Point): Point => [x * across, y * down];
  const stretchAndRound = (at: Point) => snapped(stretch(at), 0.01);
  const place = (at: Point, radius: number) => onSheet(stretchAndRound(at), size, radius);
  const terrain = map.terrain.map((shape): Terrain => {
    const { kind, circle, polygon } = movedShape(shape, stretchAndRound);
    if (circle) {
      const radius = Math.max(rounded(circle[2] * Math.min(across, down), 0.01), 0.1);
      return { kind, circle: [circle[0], circle[1], radius] };
    }
    // Rounding can make a very fine outline touch itself.
    const inHundredths = (polygon ?? []).map(([x, y]) => snapped([100 * x, 100 * y], 1));
    return isSimple(inHundredths) ? { kind, polygon } : movedShape(shape, stretch);
  });
  return {
    ...map,
    size,
    terrain,
    bases: [place(map.bases[0], BASE_RADIUS), place(map.bases[1], BASE_RADIUS)],
    units: map.units.map((unit) => ({ ...unit, at: place(unit.at, KINDS[unit.kind].radius) })),
  };
}

/** The map with no field that says only what is usual, and in a format that has the rest. */
export function normalized(map: MapFile): MapFile {
  const { format, name, size, terrain, bases, units, base_hits, turn_limit, still, par } = map;
  const rules = {
    ...(base_hits != null && base_hits !== BASE_HITS && { base_hits }),
    ...(turn_limit != null && { turn_limit }),
    ...(still && { still }),
    ...(still && par != null && { par }),
  };
  const needed = Object.keys(rules).length ? MAP_FORMAT : format;
  return { format: needed, name, size, ...rules, terrain, bases, units };
}

/** A par is the length of a known solution, so it does not outlast a change to the puzzle. */
export function withoutStalePar(before: MapFile, after: MapFile): MapFile {
  const puzzle = (map: MapFile) => [map.size, map.terrain, map.bases, map.units, map.base_hits];
  const cutShort =
    after.turn_limit !== before.turn_limit && (after.turn_limit ?? Infinity) < (after.par ?? 0);
  if (!cutShort && deepEqual(puzzle(before), puzzle(after))) return after;
  const { par: _, ...rest } = after;
  return rest;
}

export type Limit = "terrain" | "army";

/** The format's limit that a change would pass. A map that is over one may still be cut down. */
export function limitPassed(before: MapFile, after: MapFile): Limit | undefined {
  const passes = (count: (map: MapFile) => number, most: number) =>
    count(after) > Math.max(most, count(before));
  const corners = (map: MapFile) => map.terrain.flatMap(({ polygon }) => polygon ?? []).length;
  const army = (side: number) => (map: MapFile) =>
    map.units.filter((unit) => unit.side === side).length;
  if (passes((map) => map.terrain.length, MOST_SHAPES) || passes(corners, MOST_VERTICES)) {
    return "terrain";
  }
  return [0, 1].some((side) => passes(army(side), MOST_UNITS_A_SIDE)) ? "army" : undefined;
}

/** Opening a file that the server has found fault with, so that it can be put right by drawing. */

import {
  BASE_HITS,
  FARTHEST_COORDINATE,
  LONGEST_MAP_NAME,
  LONGEST_SIDE,
  type MapFile,
  MOST_SHAPES,
  MOST_TURNS,
  MOST_UNITS_A_SIDE,
  MOST_VERTICES,
  type Placement,
  type Terrain,
} from "../../../../generated/wire";
import type { Point } from "../../../../geometry/points";
import { clamp } from "../../../../lib/numbers";
import { cleanName } from "../../../../storage/player";
import { onSheet } from "../edits/coordinates";
import { freeId } from "../edits/pieces";
import { normalized } from "../edits/whole-map";
import { hasMapShape } from "./map-shape";

const UNIT_ID = /^[A-Za-z0-9][\w-]{0,15}$/;
const FORMAT_1_FIELDS = ["format", "name", "size", "terrain", "bases", "units"];
/** A map this many times over a limit would take too long to draw, and to cut down by hand. */
const HOPELESS = 2;

/** A name with nothing in it that a map may not have. The server counts code points. */
export function cleanMapName(name: string): string {
  return [...cleanName(name)].slice(0, LONGEST_MAP_NAME).join("");
}

/**
 * The map in this text, if it has one. What could not be shown or reached on the sheet is put
 * right: numbers out of range, ids, and shapes with no outline. Every other fault is left.
 */
export function drawableMap(text: string): MapFile | undefined {
  const map = parse(text);
  if (!hasMapShape(map) || isHopeless(map)) return undefined;
  const size: Point = [clamp(map.size[0], 1, LONGEST_SIDE), clamp(map.size[1], 1, LONGEST_SIDE)];
  const count = (value: number | undefined, most: number) =>
    value == null ? undefined : clamp(value, 1, most);
  return normalized({
    ...map,
    name: cleanMapName(map.name),
    size,
    terrain: map.terrain.flatMap(drawableShape),
    bases: [onSheet(map.bases[0], size), onSheet(map.bases[1], size)],
    units: withSoundIds(map.units).map((unit) => ({ ...unit, at: onSheet(unit.at, size) })),
    base_hits: count(map.base_hits, BASE_HITS),
    turn_limit: count(map.turn_limit, MOST_TURNS),
    par: count(map.par, MOST_TURNS),
  });
}

/** As the server reads a file: names and kinds in any case, and only the fields of its format. */
function parse(text: string): unknown {
  const lowerCase = (key: string, value: unknown) => {
    if (typeof value === "string")
      return key.toLowerCase() === "kind" ? value.toLowerCase() : value;
    if (!(value instanceof Object) || Array.isArray(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name.toLowerCase(), item]),
    );
  };
  try {
    const map = JSON.parse(text, lowerCase);
    if (map.format !== 1) return map;
    return Object.fromEntries(FORMAT_1_FIELDS.map((name) => [name, map[name]]));
  } catch {
    return undefined;
  }
}

function isHopeless({ terrain, units }: MapFile): boolean {
  const corners = terrain.flatMap(({ polygon }) => polygon ?? []);
  const shares = [
    terrain.length / MOST_SHAPES,
    corners.length / MOST_VERTICES,
    units.length / (2 * MOST_UNITS_A_SIDE),
  ];
  return Math.max(...shares) > HOPELESS;
}

function drawableShape({ kind, circle, polygon }: Terrain): Terrain[] {
  const inRange = (numbers: readonly number[]) =>
    numbers.every((number) => Math.abs(number) <= FARTHEST_COORDINATE);
  if (polygon && new Set(polygon.map(String)).size > 2 && polygon.every(inRange)) {
    return [{ kind, polygon }];
  }
  return circle && circle[2] > 0 && inRange(circle) ? [{ kind, circle }] : [];
}

function withSoundIds(units: readonly Placement[]): Placement[] {
  const sound: Placement[] = [];
  for (const { id, kind, side, at } of units) {
    const usable = UNIT_ID.test(id) && !sound.some((earlier) => earlier.id === id);
    sound.push({ id: usable ? id : freeId([...units, ...sound], kind, side), kind, side, at });
  }
  return sound;
}

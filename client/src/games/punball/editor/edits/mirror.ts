/** Fairness by symmetry: a half turn about the middle of the sheet, which also swaps the sides. */

import type { MapFile, Side, Terrain } from "../../../../generated/wire";
import { distance, minus, type Point } from "../../../../geometry/points";
import { boxOf } from "../../../../geometry/polygons";
import { otherSide } from "../../../../match/state";
import { cornersOf } from "./areas";
import { movedShape, trimmed } from "./coordinates";
import { type Piece, withFigureAt, withUnit } from "./pieces";

/** Things this few squares from each other's place are twins. */
const TOLERANCE = 0.15;

export function opposite(point: Point, size: Point): Point {
  return trimmed(minus(size, point));
}

function oppositeShape(shape: Terrain, size: Point): Terrain {
  return movedShape(shape, (at) => opposite(at, size));
}

function areAlike(a: Terrain, b: Terrain): boolean {
  const [ours, theirs] = [cornersOf(a), cornersOf(b)];
  return (
    a.kind === b.kind &&
    ours.length === theirs.length &&
    ours.every((corner) => theirs.some((other) => distance(corner, other) < TOLERANCE))
  );
}

/** The piece that stands opposite this one, if there is one. The bases are always twins. */
export function twinOf(map: MapFile, { list, index }: Piece): Piece | undefined {
  const [unit, shape] = [map.units[index], map.terrain[index]];
  let twin = 1 - index;
  if (list === "units" && unit) {
    const place = opposite(unit.at, map.size);
    twin = map.units.findIndex(
      ({ kind, side, at }) =>
        kind === unit.kind && side !== unit.side && distance(at, place) < TOLERANCE,
    );
  } else if (list === "terrain" && shape) {
    const wanted = oppositeShape(shape, map.size);
    twin = map.terrain.findIndex((other, n) => n !== index && areAlike(other, wanted));
  }
  return twin < 0 ? undefined : { list, index: twin };
}

/** The shapes, and a twin for each that has none among them. */
export function withTwins(shapes: readonly Terrain[], size: Point): Terrain[] {
  const twins = shapes.map((shape) => oppositeShape(shape, size));
  return [...shapes, ...twins.filter((twin) => !shapes.some((shape) => areAlike(shape, twin)))];
}

/**
 * The map made symmetrical from one side's half: its army, its base, and all the terrain that
 * reaches into the half where that base is.
 */
export function mirroredFrom(map: MapFile, side: Side): MapFile {
  const [base, army] = [map.bases[side], map.units.filter((unit) => unit.side === side)];
  const terrain = withTwins(map.terrain.filter(reachesHalfOf(map, side)), map.size);
  const enemy = otherSide(side);
  return army.reduce(
    (result, { kind, at }) => withUnit(result, kind, enemy, opposite(at, map.size)),
    withFigureAt(
      { ...map, terrain, units: army },
      { list: "bases", index: enemy },
      opposite(base, map.size),
    ),
  );
}

/** The sheet is halved across the line between the bases: top from bottom, or left from right. */
function reachesHalfOf({ bases, size }: MapFile, side: Side): (shape: Terrain) => boolean {
  const [across, down] = minus(bases[side], bases[otherSide(side)]);
  return (shape) => {
    const { left, top, right, bottom } = boxOf(cornersOf(shape));
    if (Math.abs(across) > Math.abs(down)) {
      return across > 0 ? right > size[0] / 2 : left < size[0] / 2;
    }
    return down > 0 ? bottom > size[1] / 2 : top < size[1] / 2;
  };
}

/** The things on a sheet that can be picked: finding, adding, moving and removing one. */

import {
  BASE_RADIUS,
  KINDS,
  type Kind,
  type MapFile,
  type Placement,
  type Side,
  type Terrain,
  type TerrainKind,
} from "../../../../generated/wire";
import { distance, type Point, plus } from "../../../../geometry/points";
import { distanceToSegment, edges } from "../../../../geometry/polygons";
import { Region } from "../../../../geometry/region";
import { minBy } from "../../../../lib/lists";
import { cornersOf } from "./areas";
import { movedShape, onSheet, snapped, trimmed } from "./coordinates";

/** An entry of one of a map's three lists. */
export interface Piece {
  readonly list: "units" | "bases" | "terrain";
  readonly index: number;
}

/** A piece is put down on a multiple of this, in squares. */
const GRID = 0.25;
const LARGEST_OBJECT = 1.5;
/** As they are drawn: each lies over those after it. */
const TOPMOST_FIRST: readonly TerrainKind[] = ["tree", "rock", "ruin", "ridge", "bridge", "water"];

/** Whether the shape is small and round, and so is drawn as one object, such as a tree. */
export function isLoneObject({ circle }: Terrain): boolean {
  return !!circle && circle[2] <= LARGEST_OBJECT;
}

/** A unit or a base, as the circle that it takes up. */
export interface Figure extends Piece {
  readonly at: Point;
  readonly radius: number;
}

export function figuresOf({ units, bases }: MapFile): Figure[] {
  return [
    ...bases.map((at, index): Figure => ({ list: "bases", index, at, radius: BASE_RADIUS })),
    ...units.map(
      ({ at, kind }, index): Figure => ({ list: "units", index, at, radius: KINDS[kind].radius }),
    ),
  ];
}

/** The nearest unit or base whose edge is within `reach` of the point. */
export function figureAt(map: MapFile, point: Point, reach: number): Figure | undefined {
  const gap = ({ at, radius }: Figure) => distance(at, point) - radius;
  return minBy(
    figuresOf(map).filter((figure) => gap(figure) <= reach),
    gap,
  );
}

/**
 * What a press at this point most likely meant. A unit or base may be missed by `reach`, unless the
 * press is on a lone tree or boulder beside it. Of terrain, the topmost is meant.
 */
export function pieceAt(map: MapFile, point: Point, reach: number): Piece | undefined {
  const isUnder = (shape: Terrain) => new Region([cornersOf(shape)]).contains(point);
  const isNear = (shape: Terrain) =>
    edges(cornersOf(shape)).some((edge) => distanceToSegment(point, ...edge) <= reach);
  const topmost = (shapes: readonly Terrain[]) =>
    minBy(shapes.toReversed(), ({ kind }) => TOPMOST_FIRST.indexOf(kind));
  const under = topmost(map.terrain.filter(isUnder));
  const figure = figureAt(map, point, under && isLoneObject(under) ? 0 : reach);
  if (figure) return figure;
  const shape = under ?? topmost(map.terrain.filter(isNear));
  return shape && { list: "terrain", index: map.terrain.indexOf(shape) };
}

/** An id such as "bt3", for Blue's third tank, that none of these units has. */
export function freeId(units: readonly Placement[], kind: Kind, side: Side): string {
  const [taken, start] = [new Set(units.map(({ id }) => id)), (side ? "r" : "b") + kind.charAt(0)];
  let number = 1;
  while (taken.has(start + number)) number++;
  return start + number;
}

/** The map with one more unit, at exactly this point. */
export function withUnit(map: MapFile, kind: Kind, side: Side, at: Point): MapFile {
  return { ...map, units: [...map.units, { id: freeId(map.units, kind, side), kind, side, at }] };
}

/** Where a unit or base of this radius stands if it is put down at `point`. */
export function spotFor(point: Point, radius: number, size: Point): Point {
  return onSheet(snapped(point, GRID), size, radius);
}

/** The map with a unit or base at exactly this point. */
export function withFigureAt(map: MapFile, { list, index }: Piece, at: Point): MapFile {
  if (list === "bases") return { ...map, bases: index ? [map.bases[0], at] : [at, map.bases[1]] };
  return { ...map, units: map.units.map((unit, n) => (n === index ? { ...unit, at } : unit)) };
}

export function withShapeMoved(map: MapFile, index: number, by: Point): MapFile {
  const step = snapped(by, GRID);
  const moved = (shape: Terrain) => movedShape(shape, (at) => trimmed(plus(at, step)));
  return { ...map, terrain: map.terrain.map((shape, n) => (n === index ? moved(shape) : shape)) };
}

/** A base cannot be removed, and stays. */
export function withoutPieces(map: MapFile, pieces: readonly Piece[]): MapFile {
  const kept = <T>(name: Piece["list"], items: readonly T[]) => {
    const gone = pieces.filter(({ list }) => list === name).map(({ index }) => index);
    return gone.length ? items.filter((_, index) => !gone.includes(index)) : items;
  };
  return { ...map, units: kept("units", map.units), terrain: kept("terrain", map.terrain) };
}

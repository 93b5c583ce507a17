/**
 * Areas of the sheet, which may have holes and several parts, and the simple polygons that a map
 * stores them as. Clipper does the work, in whole hundredths of a square, so that it is exact.
 */

import { Clipper, EndType, FillRule, JoinType, type Path64, type Paths64 } from "clipper2-ts";
import type { Terrain } from "../../../../generated/wire";
import type { Point } from "../../../../geometry/points";
import { circlePoints, edges, isSimple, subdivide } from "../../../../geometry/polygons";

export type Area = Paths64;

const PER_SQUARE = 100;
/** How far an outline may stray from the true curve, to save corners. */
const TOLERANCE = 5;
/** A part or a hole smaller than this is too small to see, and is left out. */
const SPECK = 0.04 * PER_SQUARE ** 2;
const MITRE_LIMIT = 2;
const MOST_SWELLS = 4;

const toPath = (points: readonly Point[]): Path64 =>
  points.map(([x, y]) => ({ x: Math.round(x * PER_SQUARE), y: Math.round(y * PER_SQUARE) }));
const toPoints = (path: Path64): Point[] =>
  path.map(({ x, y }) => [x / PER_SQUARE + 0, y / PER_SQUARE + 0]);
const merged = (paths: Paths64): Area => Clipper.union(paths, FillRule.NonZero);

export function cornersOf({ circle, polygon = [] }: Terrain): readonly Point[] {
  if (!circle) return polygon;
  const [x, y, radius] = circle;
  // An even number, so that a half turn takes corners to corners.
  return circlePoints([x, y], radius, 2 * Math.ceil(6 + 4 * Math.sqrt(radius)));
}

export function areaInside(corners: readonly Point[]): Area {
  return merged([toPath(corners)]);
}

/** What a round nib of this width covers along a line. */
export function roundBand(line: readonly Point[], width: number): Area {
  const half = (width * PER_SQUARE) / 2;
  return Clipper.inflatePaths(
    [toPath(line)],
    half,
    JoinType.Round,
    EndType.Round,
    0,
    TOLERANCE / 2,
  );
}

/** Like `roundBand`, with sharp corners and square ends. A `closed` line returns to its start. */
export function squareBand(line: readonly Point[], width: number, closed: boolean): Area {
  const [half, ends] = [(width * PER_SQUARE) / 2, closed ? EndType.Joined : EndType.Square];
  return Clipper.inflatePaths([toPath(line)], half, JoinType.Miter, ends, MITRE_LIMIT);
}

export function withoutHoles(area: Area): Area {
  return merged(area.filter((ring) => Clipper.isPositive(ring)));
}

export function overlaps(area: Area, other: Area): boolean {
  return Clipper.intersect(area, other, FillRule.NonZero).length > 0;
}

export function subtracted(area: Area, other: Area): Area {
  return Clipper.difference(area, other, FillRule.NonZero);
}

/** The area with its outline cut into short steps, and each point moved by `warp`. */
export function warped(area: Area, warp: (point: Point) => Point): Area {
  const rings = area.map((ring) =>
    edges(toPoints(ring)).flatMap((edge) => subdivide(...edge, 0.5).slice(1)),
  );
  const moved = rings.map((ring) => toPath(ring.map(warp)));
  return Clipper.union(Clipper.simplifyPaths(moved, TOLERANCE), FillRule.Positive);
}

/** Polygons that together cover the area. None has a hole, or crosses or touches itself. */
export function simplePolygons(area: Area, swells = 0): Point[][] {
  const rings = area.filter((ring) => Math.abs(Clipper.area(ring)) >= SPECK);
  const hole = rings.find((ring) => !Clipper.isPositive(ring));
  if (hole) return halves(rings, hole).flatMap((half) => simplePolygons(half, swells));
  return rings.flatMap((ring) => {
    if (isSimple(ring.map(({ x, y }) => [x, y]))) return [toPoints(ring)];
    if (swells === MOST_SWELLS) return [];
    // Swollen a little, an outline that touches itself closes up, or else encloses a hole.
    const swollen = Clipper.inflatePaths([ring], 2, JoinType.Bevel, EndType.Polygon);
    return simplePolygons(swollen, swells + 1);
  });
}

/** The area cut in two through one of its holes. The halves share an edge, which is not drawn. */
function halves(area: Area, hole: Path64): Area[] {
  const { left, top, right, bottom } = Clipper.getBoundsPaths(area);
  const around = Clipper.getBounds(hole);
  const cut = Math.round((around.left + around.right) / 2);
  return [left - 1, right + 1].map((side) => {
    const box = Clipper.makePath([cut, top - 1, side, top - 1, side, bottom + 1, cut, bottom + 1]);
    return Clipper.intersect(area, [box], FillRule.NonZero);
  });
}

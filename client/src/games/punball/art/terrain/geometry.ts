/** A map's terrain in the screen's axes, with the measurements that the painters need. */

import type { MapFile, Terrain, TerrainKind } from "../../../../generated/wire";
import { distance, type Point, rotated, TAU } from "../../../../geometry/points";
import { boxOf, circlePoints, edges, rectangle } from "../../../../geometry/polygons";
import { Region } from "../../../../geometry/region";
import type { SketchPen } from "../../../../pencil";
import type { QuarterTurns } from "../upright";

export interface Circle {
  readonly at: Point;
  readonly radius: number;
}

/** A terrain shape's outline, and a circle that encloses it. If `circular`, it is that circle. */
export interface Footprint extends Circle {
  readonly kind: TerrainKind;
  readonly corners: readonly Point[];
  readonly circular: boolean;
}

/** A map with more outline, or more area, than this is drawn more coarsely. */
const FULL_DETAIL_OUTLINE = 1500;
const FULL_DETAIL_AREA = 2500;

export class TerrainGeometry {
  readonly footprints: readonly Footprint[];
  readonly sheet: Region;
  /** Multiplies every spacing. It is 1, or more on a huge or crowded map, to limit the work. */
  readonly coarseness: number;

  constructor(
    map: MapFile,
    private readonly quarterTurns: QuarterTurns,
  ) {
    const [width, height] = map.size;

    this.sheet = new Region([rectangle(map.size).map((corner) => this.toScreenAxes(corner))]);
    this.footprints = map.terrain.map((shape) => this.footprint(shape));
    const outline = this.footprints
      .flatMap((footprint) => edges(footprint.corners))
      .reduce((sum, edge) => sum + distance(...edge), 0);
    this.coarseness = Math.max(
      1,
      outline / FULL_DETAIL_OUTLINE,
      Math.sqrt((width * height) / FULL_DETAIL_AREA),
    );
  }

  toScreenAxes(at: Point): Point {
    return rotated(at, (this.quarterTurns * TAU) / 4);
  }

  ofKind(kind: TerrainKind): Footprint[] {
    return this.footprints.filter((footprint) => footprint.kind === kind);
  }

  /** A region's outline, without the parts that lie along the sheet's edge. */
  rim(region: Region, step: number): Point[][] {
    return region.outline(step * this.coarseness, (beyond) => !this.sheet.contains(beyond));
  }

  /** Points about `gap` apart all over the sheet, jittered so that they form no rows. */
  scatter(gap: number, pen: SketchPen): Point[] {
    const { left, top, right, bottom } = this.sheet.box;
    const step = gap * this.coarseness;
    const points: Point[] = [];
    for (let y = top + step / 2; y < bottom; y += step) {
      for (let x = left + step / 2; x < right; x += step) points.push(pen.jitter([x, y], step / 2));
    }
    return points;
  }

  /** Fills a region with circles, largest first. `spacing` below 1 lets them overlap. */
  pack(region: Region, pen: SketchPen, [least, most]: Point, spacing: number): Circle[] {
    if (!region.rings.length) return [];
    const rim = this.rim(region, 0.3).flat();
    const candidates = this.scatter(least * 0.8, pen)
      .filter((at) => region.contains(at))
      .map((at) => {
        const wanted = most * this.coarseness * pen.random(0.75, 1);
        return { at, radius: rim.reduce((fits, to) => Math.min(fits, distance(at, to)), wanted) };
      })
      .filter(({ radius }) => radius >= least)
      .sort((a, b) => b.radius - a.radius);
    const circles: Circle[] = [];
    for (const circle of candidates) {
      if (!circles.some((other) => overlap(circle, other, spacing))) circles.push(circle);
    }
    return circles;
  }

  private footprint(shape: Terrain): Footprint {
    if (shape.circle) {
      const [x, y, radius] = shape.circle;
      const at = this.toScreenAxes([x, y]);
      const corners = circlePoints(at, radius, Math.ceil(12 + 10 * Math.sqrt(radius)));
      return { kind: shape.kind, at, radius, corners, circular: true };
    }
    const corners = (shape.polygon ?? []).map((corner) => this.toScreenAxes(corner));
    const { left, top, right, bottom } = boxOf(corners);
    const at: Point = [(left + right) / 2, (top + bottom) / 2];
    return { kind: shape.kind, at, radius: distance(at, [left, top]), corners, circular: false };
  }
}

export function regionOf(footprints: readonly Footprint[]): Region {
  return new Region(footprints.map((footprint) => footprint.corners));
}

export function overlap(a: Circle, b: Circle, scale = 1): boolean {
  return distance(a.at, b.at) < (a.radius + b.radius) * scale;
}

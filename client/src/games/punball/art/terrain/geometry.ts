/** A map's shapes as the player sees them, turned, and measured for whoever draws them. */

import {
  boxOf,
  circlePoints,
  distance,
  edges,
  type Hand,
  type Point,
  Region,
  rotated,
  TAU,
} from "../../../../pencil";
import type { Shape, SheetMap, TerrainKind } from "../map";
import type { Turn } from "../upright";

export interface Spot {
  readonly at: Point;
  readonly radius: number;
}

/** A shape's outline, and a circle that holds it: for a `round` one, exactly. */
export interface Plot extends Spot {
  readonly kind: TerrainKind;
  readonly corners: readonly Point[];
  readonly round: boolean;
}

/** The length of outline, and the area, that are drawn in full detail. */
const FINE_OUTLINE = 1500;
const FINE_AREA = 2500;

export class Survey {
  readonly plots: readonly Plot[];
  readonly sheet: Region;
  /** 1, or more on a huge or crowded map: it widens every spacing, which bounds the work. */
  readonly coarseness: number;

  constructor(
    map: SheetMap,
    private readonly turn: Turn,
  ) {
    const [width, height] = map.size;
    const corners: Point[] = [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ];
    this.sheet = new Region([corners.map((corner) => this.seen(corner))]);
    this.plots = map.terrain.map((shape) => this.plot(shape));
    const outline = this.plots
      .flatMap((plot) => edges(plot.corners))
      .reduce((sum, edge) => sum + distance(...edge), 0);
    this.coarseness = Math.max(1, outline / FINE_OUTLINE, Math.sqrt((width * height) / FINE_AREA));
  }

  seen(at: Point): Point {
    return rotated(at, (this.turn * TAU) / 4);
  }

  of(kind: TerrainKind): Plot[] {
    return this.plots.filter((plot) => plot.kind === kind);
  }

  /** A region's outline, but for where it runs along the sheet's edge. */
  rim(region: Region, step: number): Point[][] {
    return region.outline(step * this.coarseness, (beyond) => !this.sheet.has(beyond));
  }

  /** Points about `gap` apart all over the sheet, in no rows that the eye would find. */
  scatter(gap: number, hand: Hand): Point[] {
    const { left, top, right, bottom } = this.sheet.box;
    const step = gap * this.coarseness;
    const points: Point[] = [];
    for (let y = top + step / 2; y < bottom; y += step) {
      for (let x = left + step / 2; x < right; x += step) points.push(hand.near([x, y], step / 2));
    }
    return points;
  }

  /** Fills a region with circles, largest first. `spacing` below 1 lets them overlap. */
  pack(region: Region, hand: Hand, [least, most]: Point, spacing: number): Spot[] {
    if (!region.rings.length) return [];
    const rim = this.rim(region, 0.3).flat();
    const candidates = this.scatter(least * 0.8, hand)
      .filter((at) => region.has(at))
      .map((at) => {
        const wanted = most * this.coarseness * hand.pick(0.75, 1);
        return { at, radius: rim.reduce((room, to) => Math.min(room, distance(at, to)), wanted) };
      })
      .filter(({ radius }) => radius >= least)
      .sort((a, b) => b.radius - a.radius);
    const spots: Spot[] = [];
    for (const spot of candidates) {
      if (!spots.some((other) => overlap(spot, other, spacing))) spots.push(spot);
    }
    return spots;
  }

  private plot(shape: Shape): Plot {
    if ("circle" in shape) {
      const [x, y, radius] = shape.circle;
      const at = this.seen([x, y]);
      const corners = circlePoints(at, radius, Math.ceil(12 + 10 * Math.sqrt(radius)));
      return { kind: shape.kind, at, radius, corners, round: true };
    }
    const corners = shape.polygon.map((corner) => this.seen(corner));
    const { left, top, right, bottom } = boxOf(corners);
    const at: Point = [(left + right) / 2, (top + bottom) / 2];
    return { kind: shape.kind, at, radius: distance(at, [left, top]), corners, round: false };
  }
}

export function regionOf(plots: readonly Plot[]): Region {
  return new Region(plots.map((plot) => plot.corners));
}

export function overlap(a: Spot, b: Spot, scale = 1): boolean {
  return distance(a.at, b.at) < (a.radius + b.radius) * scale;
}

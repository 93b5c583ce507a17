/** Lists of points: polylines, polygons and their bounding boxes. */

import { tabulate } from "../lib/lists";
import { clamp } from "../lib/numbers";
import { between, distance, dot, minus, ORIGIN, type Point, TAU, toward } from "./points";

export function circlePoints(centre: Point, radius: number, count: number): Point[] {
  return tabulate(count, (index) => toward(centre, (TAU * index) / count, radius));
}

/** Each point with the next. */
export function segments(points: readonly Point[]): [Point, Point][] {
  return points.slice(1).map((point, index) => [points[index] as Point, point]);
}

/** Each corner of a polygon with the next, and the last with the first. */
export function edges(corners: readonly Point[]): [Point, Point][] {
  return segments([...corners, ...corners.slice(0, 1)]);
}

/** From `a` to `b`, both included, in equal steps no longer than `step`. */
export function subdivide(a: Point, b: Point, step: number): Point[] {
  const count = Math.max(1, Math.ceil(distance(a, b) / step));
  return tabulate(count + 1, (index) => between(a, b, index / count));
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boxOf(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { left, top, right, bottom };
}

/** The corners of the rectangle from the origin to `[width, height]`, clockwise. */
export function rectangle([width, height]: Point): Point[] {
  return [ORIGIN, [width, 0], [width, height], [0, height]];
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const share = dot(minus(point, a), minus(b, a)) / (distance(a, b) ** 2 || 1);
  return distance(point, between(a, b, clamp(share, 0, 1)));
}

/**
 * The line with only the points that keep it within `tolerance` of itself (Ramer–Douglas–Peucker).
 * It measures to segments, so a line that doubles back keeps its whole length.
 */
export function straightened(line: readonly Point[], tolerance: number): Point[] {
  const [first, last] = [line[0], line.at(-1)];
  if (line.length < 3 || !first || !last) return [...line];
  const strays = line.map((point) => distanceToSegment(point, first, last));
  const farthest = Math.max(...strays);
  if (farthest <= tolerance) return [first, last];
  const corner = strays.indexOf(farthest);
  return [
    ...straightened(line.slice(0, corner + 1), tolerance),
    ...straightened(line.slice(corner), tolerance).slice(1),
  ];
}

/** Whether the segment from `a` to `b` crosses the one from `c` to `d`. */
export function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  return (
    orientation(a, b, c) !== orientation(a, b, d) && orientation(c, d, a) !== orientation(c, d, b)
  );
}

/** Whether an outline neither crosses nor touches itself. It is exact for whole numbers. */
export function isSimple(corners: readonly Point[]): boolean {
  const sides = edges(corners);
  const liesOn = (point: Point, a: Point, b: Point) =>
    !orientation(a, b, point) && dot(minus(a, point), minus(b, point)) <= 0;
  return (
    corners.length > 2 &&
    sides.every(([a, b], side) =>
      sides.every(([c, d], other) => {
        // `c` is one of this side's own ends.
        if (other === side || other === (side + 1) % sides.length) return true;
        const neighbours = side === (other + 1) % sides.length;
        return !liesOn(c, a, b) && (neighbours || !segmentsCross(a, b, c, d));
      }),
    )
  );
}

/** 1 if the point is to the right of the line from `a` to `b`, -1 if to its left, 0 if on it. */
function orientation(a: Point, b: Point, point: Point): number {
  return Math.sign((b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]));
}

/** Arithmetic on points. x runs right and y down, on the sheet and on the screen alike. */

import { modulo } from "../lib/numbers";

export type Point = readonly [number, number];

export const ORIGIN: Point = [0, 0];
export const TAU = 2 * Math.PI;

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const scaled = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const length = (a: Point): number => Math.hypot(a[0], a[1]);
export const distance = (a: Point, b: Point): number => length(minus(a, b));

/** The point that is `share` of the way from `a` to `b`. */
export function between(a: Point, b: Point, share: number): Point {
  return plus(a, scaled(minus(b, a), share));
}

/** The direction from one point to another, in radians clockwise from the x axis. */
export function angleTo(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

/** The point `length` away from `from`, at `angle` radians clockwise from the x axis. */
export function toward(from: Point, angle: number, length: number): Point {
  return [from[0] + Math.cos(angle) * length, from[1] + Math.sin(angle) * length];
}

function rotatedBy([x, y]: Point, cos: number, sin: number): Point {
  return [x * cos - y * sin, x * sin + y * cos];
}

/** Rotated about the origin by `angle` radians clockwise. */
export function rotated(point: Point, angle: number): Point {
  return rotatedBy(point, Math.cos(angle), Math.sin(angle));
}

/** Rotated about the origin by quarter turns clockwise. A whole number of them is exact. */
export function quarterTurned(point: Point, quarterTurns: number): Point {
  const angle = (quarterTurns * Math.PI) / 2;
  if (!Number.isInteger(quarterTurns)) return rotated(point, angle);
  return rotatedBy(point, Math.round(Math.cos(angle)), Math.round(Math.sin(angle)));
}

/** A vector's direction as players are told it: in degrees clockwise from straight up. */
export function bearing([x, y]: Point): number {
  return modulo((Math.atan2(x, -y) * 180) / Math.PI, 360);
}

/** The vector with this bearing and this length. */
export function fromBearing(degrees: number, size: number): Point {
  return quarterTurned([0, -size], degrees / 90);
}

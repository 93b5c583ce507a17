/** Arithmetic on points. x runs right and y down, on the sheet and on the screen alike. */

import type { Point } from "../../generated/wire";

export const ORIGIN: Point = [0, 0];

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const scaled = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const length = (a: Point): number => Math.hypot(a[0], a[1]);
export const distance = (a: Point, b: Point): number => length(minus(a, b));
export const between = (a: Point, b: Point, share: number): Point =>
  plus(a, scaled(minus(b, a), share));

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function modulo(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Turned clockwise by a number of quarter turns, whole or not. */
export function quarterTurned([x, y]: Point, quarterTurns: number): Point {
  const exact = Number.isInteger(quarterTurns) ? Math.round : Number;
  const cos = exact(Math.cos((quarterTurns * Math.PI) / 2));
  const sin = exact(Math.sin((quarterTurns * Math.PI) / 2));
  return [x * cos - y * sin, x * sin + y * cos];
}

/** Degrees clockwise from straight up. */
export function bearing([x, y]: Point): number {
  return modulo((Math.atan2(x, -y) * 180) / Math.PI, 360);
}

export function fromBearing(degrees: number, size: number): Point {
  return quarterTurned([0, -size], degrees / 90);
}

/** The item with the least gap, if there is any item. */
export function nearest<T>(items: readonly T[], gap: (item: T) => number): T | undefined {
  return items.toSorted((a, b) => gap(a) - gap(b))[0];
}

/**
 * Picking a landing on a streak. "Green" is where the unit may stop: the streak's `clear` spans.
 */

import type { Streak } from "../../../generated/wire";
import { between, distance, dot, minus, type Point } from "../../../geometry/points";
import { minBy } from "../../../lib/lists";
import { clamp } from "../../../lib/numbers";

export function streakLength({ from, to }: Streak): number {
  return distance(from, to);
}

export function pointAt(streak: Streak, along: number): Point {
  return between(streak.from, streak.to, along / (streakLength(streak) || 1));
}

/** How far along the streak's line a point lies. */
export function distanceAlong(streak: Streak, point: Point): number {
  const { from, to } = streak;
  return dot(minus(point, from), minus(to, from)) / (streakLength(streak) || 1);
}

export function farthestGreen(streak: Streak): number {
  return Math.max(...streak.clear.map(([, far]) => far));
}

function candidates(streak: Streak, wanted: number): number[] {
  return streak.clear.map(([near, far]) => clamp(wanted, near, far));
}

export function nearestGreen(streak: Streak, wanted: number): number {
  return minBy(candidates(streak, wanted), (along) => Math.abs(along - wanted)) ?? 0;
}

/**
 * Like `nearestGreen`, but a step into a gap crosses it, so that the arrow keys never get stuck.
 */
export function nextGreen(streak: Streak, from: number, wanted: number): number {
  const onward = candidates(streak, wanted).filter((along) => (along - from) * (wanted - from) > 0);
  return minBy(onward, (along) => Math.abs(along - wanted)) ?? from;
}

/**
 * A thumb rolls as it lifts, and the screen reports that as a last small movement, which would
 * spoil the aim. This module detects such a slip and undoes it.
 */

import { distance, type Point } from "../../../geometry/points";
import type { Contact } from "../../../input";

export type Sample = Pick<Contact, "at" | "time">;

/** A slip is a movement of at most `SLIP_PX` in the last `SLIP_MS` before the lift. */
const SLIP_MS = 80;
const SLIP_PX = 24;
/** It counts only if the thumb was steady before: within `AIM_PX` for `AIM_MS`. */
const AIM_MS = 60;
const AIM_PX = 5;

function pointAtTime(trail: readonly Sample[], time: number): Point | undefined {
  return trail.findLast((sample) => sample.time <= time)?.at;
}

/** The trail with this sample added, and without those too old to matter. */
export function withSample(trail: readonly Sample[], sample: Sample): Sample[] {
  const oldest = trail.findLastIndex(({ time }) => time <= sample.time - SLIP_MS - AIM_MS);
  return [...trail.slice(Math.max(oldest, 0)), sample];
}

/** Where the thumb was before it slipped, or where it lifted if there was no slip. */
export function intendedPoint(trail: readonly Sample[], lift: Sample): Point {
  const aimed = pointAtTime(trail, lift.time - SLIP_MS);
  const earlier = pointAtTime(trail, lift.time - SLIP_MS - AIM_MS);
  if (!aimed || !earlier) return lift.at;
  const slipped = distance(aimed, earlier) <= AIM_PX && distance(aimed, lift.at) <= SLIP_PX;
  return slipped ? aimed : lift.at;
}

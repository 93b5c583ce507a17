/** A thumb rolls as it lifts, and the screen reports that as a last small movement. */

import { distance, type Point } from "../../../geometry/points";

export interface Sample {
  readonly at: Point;
  readonly time: number;
}

/** A slip happens this shortly before the lift, and goes no further than this. */
const SLIP_MS = 80;
const SLIP_PX = 24;
/** It follows an aim: a spell in which the thumb hardly moved. */
const AIM_MS = 60;
const AIM_PX = 5;

function pointAtTime(trail: readonly Sample[], time: number): Point | undefined {
  return trail.findLast((sample) => sample.time <= time)?.at;
}

/** A trail with one more sample, less those too old to matter. */
export function withSample(trail: readonly Sample[], sample: Sample): Sample[] {
  const oldest = trail.findLastIndex(({ time }) => time <= sample.time - SLIP_MS - AIM_MS);
  return [...trail.slice(Math.max(oldest, 0)), sample];
}

/** Where a thumb that left this trail meant to be when it lifted. */
export function intendedPoint(trail: readonly Sample[], lift: Sample): Point {
  const aimed = pointAtTime(trail, lift.time - SLIP_MS);
  const earlier = pointAtTime(trail, lift.time - SLIP_MS - AIM_MS);
  if (!aimed || !earlier) return lift.at;
  const slipped = distance(aimed, earlier) <= AIM_PX && distance(aimed, lift.at) <= SLIP_PX;
  return slipped ? aimed : lift.at;
}

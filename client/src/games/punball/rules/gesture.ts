/** The page's copy of how a pull and its timing are judged, for feedback before the server's. */

import {
  type Aiming,
  CYCLE_MS,
  FULL_PULL,
  GREEN_HALF_MS,
  type Grade,
  PERFECT_MS,
  SHORTEST_PULL,
  type Timing,
  type Verb,
} from "../../../generated/wire";
import { length, type Point } from "../../../geometry/points";
import { TOUCH } from "./tolerance";

export function grade(holdMs: number, timing: Timing): Grade {
  const lateness = (holdMs % CYCLE_MS) - PERFECT_MS;
  if (Math.abs(lateness) <= GREEN_HALF_MS[timing]) return "perfect";
  return lateness < 0 ? "early" : "late";
}

/** The share of a wind-up's cycle that is green. The green is centred on the cycle's middle. */
export function greenShare(timing: Timing): number {
  return (2 * GREEN_HALF_MS[timing]) / CYCLE_MS;
}

/** The share of the unit's range that a pull asks for, from 0 to 1. */
export function power(pull: Point): number {
  return Math.min(length(pull) / FULL_PULL, 1);
}

export function tooShort(pull: Point): boolean {
  return length(pull) < SHORTEST_PULL - TOUCH;
}

export function powerPercent(pull: Point): number {
  return Math.round(100 * power(pull));
}

/** The verb of a pull as the socket carries it, where its type is any string. */
export function verbOf(aiming: Pick<Aiming, "do">): Verb {
  return aiming.do === "move" ? "move" : "strike";
}

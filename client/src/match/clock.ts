/** The turn clock, as far as a state and its steps tell it. */

import type { Side, State } from "../generated/wire";
import { serverClock } from "../lib/server-clock";
import type { Step } from "./match";

/** With less time than this on the clock, nothing that can wait is put in the player's way. */
const HURRIED_MS = 5 * 60_000;

/**
 * Undefined unless a clock is running and the server's time is known. A deadline allows a moment to
 * watch the last turn, and the clock stays full meanwhile.
 */
export function msLeft({ deadline, options }: State, now = serverClock.now()): number | undefined {
  if (deadline === undefined || now === undefined || !options.clock) return undefined;
  return Math.max(Math.min(deadline - now, options.clock * 1000), 0);
}

export function isHurried(state: State): boolean {
  return (msLeft(state) ?? Number.POSITIVE_INFINITY) < HURRIED_MS;
}

/** Whether the side to move loses if this turn runs out. */
export function isLastChance({ last_chance, turn }: State): boolean {
  return !!last_chance?.[turn];
}

/** The side whose clock ran out in this step, if one did. */
export function timedOutSide(step: Step<State> | undefined): Side | undefined {
  return step?.events.some(({ e }) => e === "timeout") ? step.before.turn : undefined;
}

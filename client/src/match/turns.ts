/** A round as its players count it. Joins, renames and leaving are steps, but not turns. */

import type { Side, State } from "../generated/wire";
import type { Step } from "./match";
import { isSameInPlay } from "./state";

/** All that a side played before the other's turn came, such as a streak and its landing. */
export interface Turn<S extends State> {
  /** From 1. */
  readonly number: number;
  readonly side: Side;
  readonly steps: readonly Step<S>[];
  readonly first: Step<S>;
  readonly last: Step<S>;
}

export function turnsOf<S extends State>(steps: readonly Step<S>[]): Turn<S>[] {
  const turns: Turn<S>[] = [];
  for (const step of steps.filter(isPlay)) {
    const [latest, side] = [turns.at(-1), step.before.turn];
    if (latest?.side === side && !addsToTurnCount(latest.last)) {
      turns[turns.length - 1] = { ...latest, steps: [...latest.steps, step], last: step };
    } else turns.push({ number: turns.length + 1, side, steps: [step], first: step, last: step });
  }
  return turns;
}

/** In a solo game the side to move never changes, so only the state's own count ends a turn. */
function addsToTurnCount({ before, after }: Step<State & { readonly turns?: number }>): boolean {
  return before.turns !== after.turns;
}

function isPlay({ before, after, events }: Step<State>): boolean {
  const reason = after.result?.reason;
  if (before.status !== "playing" || reason === "resign" || reason === "abandoned") return false;
  return events.length > 0 || !isSameInPlay(before, after);
}

/** The steps up to and including `seq`. A view will animate those from `animateFrom` on. */
export function stepsUpTo<S extends State>(
  steps: readonly Step<S>[],
  seq: number,
  animateFrom = Number.POSITIVE_INFINITY,
): Step<S>[] {
  return steps
    .filter((step) => step.seq <= seq)
    .map((step) => {
      const fresh = step.seq >= animateFrom;
      return fresh || step.fresh ? { ...step, fresh, own: false } : step;
    });
}

/** The steps that led to `state`, which may be behind the latest while a view animates. */
export function stepsLeadingTo<S extends State>(steps: readonly Step<S>[], state: S): Step<S>[] {
  return steps.slice(0, steps.findLastIndex(({ after }) => after === state) + 1);
}

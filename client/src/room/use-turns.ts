import { useMemo } from "preact/hooks";
import type { State } from "../generated/wire";
import type { Match } from "../match/match";
import { stepsLeadingTo, type Turn, turnsOf } from "../match/turns";

/** The turns that led to `state`, so that none is listed before the view has shown it. */
export function useTurnsUpTo(match: Match<State>, state: State): readonly Turn<State>[] {
  const steps = match.steps.value;
  return useMemo(() => turnsOf(stepsLeadingTo(steps, state)), [steps, state]);
}

import { useEffect, useReducer } from "preact/hooks";
import type { State } from "../generated/wire";
import { serverClock } from "../lib/server-clock";
import { msLeft } from "./clock";

/** The turn's `msLeft`. The caller is rendered again as each second of it passes. */
export function useTimeLeft(state: State): number | undefined {
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  const now = state.deadline ? serverClock.now() : undefined;
  const untilDeadline = now === undefined ? 0 : (state.deadline ?? 0) - now;
  useEffect(() => {
    if (untilDeadline <= 0) return;
    const timeout = setTimeout(tick, Math.floor(untilDeadline % 1000) + 1);
    return () => clearTimeout(timeout);
  });
  return msLeft(state, now);
}

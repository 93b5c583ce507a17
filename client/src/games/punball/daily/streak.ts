/** A streak counts consecutive sheets won at the first try. When they were played does not matter. */

import { addDays, endsEverywhere } from "./dates";
import type { FirstTry } from "./records";

export interface Streak {
  readonly current: number;
  readonly best: number;
  /** The latest sheet that counts as current: today's, or a later one played before flying west. */
  readonly latest: string;
  /** An unfinished sheet before `latest` that follows a win, and so could still add to a streak. */
  readonly gap?: string;
}

/** How far back a gap is pointed out. */
const GAP_DAYS = 6;

/**
 * An unfinished sheet breaks no streak while its date still runs somewhere on Earth. So neither
 * does a date that a traveller has skipped, or a try that is finished after midnight.
 */
export function streakOf(tries: readonly FirstTry[], today: string, now: number): Streak {
  const outcomes = new Map(
    tries.flatMap(({ date, outcome }) => (outcome ? [[date, outcome]] : [])),
  );
  const dates = [...outcomes.keys()].sort();
  const latest = [today, ...dates.slice(-1)].sort().at(-1) ?? today;

  let current = 0;
  for (let date = latest; ; date = addDays(date, -1)) {
    const outcome = outcomes.get(date);
    if (outcome === "won") current++;
    else if (outcome || (date < today && endsEverywhere(date) <= now)) break;
  }

  const runs = new Map<string, number>();
  for (const date of dates) {
    if (outcomes.get(date) === "won") runs.set(date, 1 + (runs.get(addDays(date, -1)) ?? 0));
  }
  const gap = [...runs.keys()]
    .slice(-GAP_DAYS)
    .map((date) => addDays(date, 1))
    .findLast((date) => !outcomes.has(date) && date < today && date >= addDays(today, -GAP_DAYS));
  return { current, best: Math.max(current, ...runs.values()), latest, gap };
}

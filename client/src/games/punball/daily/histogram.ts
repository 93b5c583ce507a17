import type { DailyCount } from "../../../generated/wire";
import { tabulate } from "../../../lib/lists";

export interface Bar {
  readonly turns: number;
  readonly players: number;
}

/**
 * A bar for each number of turns from par, or the fewest that anyone took, up to `limit`. `own` is
 * the player's win, which is added if the server's count does not have it yet.
 */
export function barsOf({ par, turns }: DailyCount, limit: number, own?: number): Bar[] {
  const taken = [par, own ?? par, ...Object.keys(turns).map(Number)];
  const [fewest, most] = [Math.min(...taken), Math.max(limit, ...taken)];
  return tabulate(most - fewest + 1, (index) => {
    const number = fewest + index;
    return { turns: number, players: Math.max(turns[number] ?? 0, Number(number === own)) };
  });
}

/**
 * How often a party's pages may ask the server. A whole class shares one address, and so one limit
 * of 100 requests a second. Those who want a match take up to half of that, so the more entrants
 * there are, the more seldom each looks at the standings.
 */

import type { Party } from "../generated/wire";

/** The server holds a request for a match this long, and a page asks no more often. */
export const ASK_MS = 2000;

/** After a match its result stays this long, and then the standings, before the next is asked for. */
export const [RESULT_MS, STANDINGS_MS] = [4500, 1500];

/**
 * The server is told to expect the player back within this time, which allows for the last turn's
 * animation. Otherwise two who are waiting for new opponents would be given each other again.
 */
export const BREAK_MS = RESULT_MS + STANDINGS_MS + 3000;

const SCREEN_MS = 1000;
const SHORTEST_MS = 1500;
/** Once a party is over, all that can change is a name on its podium. */
const OVER_MS = 10_000;
const LONGEST_RETRY_MS = 8000;

/** What a page is doing: showing the whole party, waiting in it, or playing one of its matches. */
export type Activity = "showing" | "waiting" | "playing";

/** Only the host's big screen is kept fresher: any number may watch, and they share the limit. */
export function screenActivity(party: Pick<Party, "is_host">): Activity {
  return party.is_host ? "showing" : "waiting";
}

/** The pause between two looks at the party. */
export function viewPauseMs(party: Pick<Party, "status" | "entrants">, activity: Activity): number {
  if (party.status === "over") return OVER_MS;
  if (activity === "showing") return SCREEN_MS;
  const looksPerSecond = party.status === "playing" ? 25 : 40;
  const pauseMs = Math.max(SHORTEST_MS, (1000 * party.entrants.length) / looksPerSecond);
  return activity === "playing" ? 2 * pauseMs : pauseMs;
}

/** The pause after a failure. It is longer after a 429, and jitter spreads a class's pages out. */
export function retryPauseMs(failures: number, status: number): number {
  const firstMs = status === 429 ? 4000 : 1000;
  return Math.min(firstMs * 2 ** (failures - 1), LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
}

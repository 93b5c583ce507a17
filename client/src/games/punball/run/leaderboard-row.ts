import { ApiError } from "../../../api/http";
import type { LeaderboardRow } from "../../../generated/wire";
import { sleep } from "../../../lib/delays";
import { useAsyncValue } from "../../../ui";
import { getLeaderboardRow } from "../routes";

export const ROWS_PER_PAGE = 20;
const TRIES = 8;
const PAUSE_MS = 400;

/** The page of the leaderboard that has this rank, counted from 1. */
export function pageOf(rank: number): number {
  return Math.ceil(rank / ROWS_PER_PAGE);
}

/**
 * A run's leaderboard row, once it shows this score. The server posts the row a moment after the
 * action that banks it, so this polls. It is `absent` if the board never took the run.
 */
export function useLeaderboardRow(
  run: string | undefined,
  score: number | undefined,
): LeaderboardRow | "absent" | undefined {
  const { value } = useAsyncValue(
    async (signal) => {
      let absent = false;
      for (let tried = 0; run && score !== undefined && tried < TRIES && !signal.aborted; tried++) {
        await sleep(PAUSE_MS * tried + 60);
        const row = await getLeaderboardRow(run, signal).catch((error) => {
          if (!(error instanceof ApiError)) throw error;
        });
        if (row?.score === score) return row;
        absent = !row;
      }
      return absent ? "absent" : undefined;
    },
    [run, score],
  );
  return value === "absent" || value?.score === score ? value : undefined;
}

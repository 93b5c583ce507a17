import { ApiError, fetchWithRetry } from "../../../api/http";
import { useAsyncValue } from "../../../ui";

export interface Row {
  readonly rank: number;
  readonly run: string;
  readonly name: string;
  readonly score: number;
  readonly round: number;
  readonly map: string;
}

export const ROWS_PER_PAGE = 20;
const TRIES = 8;
const PAUSE_MS = 400;

/** A run's row, once it holds this score. It follows the commit by a moment. */
export function useLeaderboardRow(
  run: string | undefined,
  score: number | undefined,
): Row | undefined {
  const { value } = useAsyncValue(
    async (signal) => {
      for (let tried = 0; run && score !== undefined && tried < TRIES && !signal.aborted; tried++) {
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS * tried + 60));
        const row = await fetchWithRetry<Row>(`leaderboard/${run}`, signal).catch((error) => {
          if (!(error instanceof ApiError)) throw error;
        });
        if (row?.score === score) return row;
      }
      return undefined;
    },
    [run, score],
  );
  return value?.score === score ? value : undefined;
}

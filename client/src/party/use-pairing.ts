import { useEffect } from "preact/hooks";
import type { ApiError } from "../api/http";
import { askForMatch } from "./api";
import type { PartyFeed } from "./feed";
import { ASK_MS, retryPauseMs } from "./pace";
import { repeat } from "./repeat";

/**
 * Asks for a match for as long as `wanted` holds and the tab is in view: someone whose phone is
 * locked would only lose on time. `onPaired` may still be called once `wanted` is false, if the
 * server had already made the match.
 */
export function usePairing(
  feed: PartyFeed,
  token: string,
  wanted: boolean,
  onPaired: (room: string) => void,
): void {
  useEffect(() => {
    if (!wanted) return;
    let failures = 0;
    return repeat(async () => {
      if (document.hidden) return undefined;
      const askedAt = performance.now();
      try {
        const { room } = await askForMatch(feed.code, token);
        failures = 0;
        if (room) onPaired(room);
        return Math.max(0, askedAt + ASK_MS - performance.now());
      } catch (thrown) {
        const error = thrown as ApiError;
        // The party's view says why: the player has been removed, or the party has gone.
        if (!error.transient) feed.refresh();
        return retryPauseMs(++failures, error.status);
      }
    }).stop;
  }, [feed, token, wanted]);
}

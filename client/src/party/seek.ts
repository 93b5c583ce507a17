import type { ApiError } from "../api/http";
import { repeat } from "../lib/repeat";
import { askForMatch, stopAsking } from "./api";
import { ASK_MS, retryPauseMs } from "./pace";

interface Listener {
  /** May still be called after the search has been stopped, if the server had made the match. */
  onPaired(room: string): void;
  /** The player has been removed, or the party has gone. */
  onRefused(): void;
}

/**
 * Asks for a match while the tab is in view: someone whose phone is locked would only lose on time.
 * Returns a function that stops it.
 *
 * The server keeps a ticket for some seconds after each request, so it is withdrawn whenever the
 * asking stops. A request that was on its way may bring the ticket back, so that is withdrawn again.
 */
export function seekMatch(code: string, token: string, listener: Listener): () => void {
  const listening = new AbortController();
  const isWanted = () => !listening.signal.aborted && !document.hidden;
  let [hasTicket, failures] = [false, 0];

  async function withdraw(): Promise<void> {
    if (!hasTicket || isWanted()) return;
    hasTicket = false;
    // If this fails, the ticket lapses, or the party's view shows the match that it made.
    const answer = await stopAsking(code, token).catch(() => undefined);
    if (answer?.room) listener.onPaired(answer.room);
  }

  const repeater = repeat(async () => {
    if (!isWanted()) return undefined;
    const askedAt = performance.now();
    hasTicket = true;
    try {
      const { room } = await askForMatch(code, token);
      [hasTicket, failures] = [!room, 0];
      if (room) listener.onPaired(room);
      await withdraw();
      return Math.max(0, askedAt + ASK_MS - performance.now());
    } catch (thrown) {
      const { transient, status } = thrown as ApiError;
      if (!transient) listener.onRefused();
      return retryPauseMs(++failures, status);
    }
  });

  document.addEventListener("visibilitychange", withdraw, { signal: listening.signal });
  return () => {
    listening.abort();
    repeater.stop();
    withdraw();
  };
}

export interface Repeater {
  /** Take the next step now, or as soon as the one under way has ended. */
  hurry(): Promise<void>;
  stop(): void;
}

/**
 * Calls `step` again and again, never twice at once. It resolves to the pause before the next call,
 * in ms, or to undefined to wait for `hurry`. The pause is cut short when the tab comes into view or
 * the network returns.
 */
export function repeat(step: () => Promise<number | undefined>): Repeater {
  const listening = new AbortController();
  let timeout: ReturnType<typeof setTimeout> | undefined;
  let [busy, wantedAgain] = [false, false];

  async function hurry(): Promise<void> {
    wantedAgain = busy;
    if (busy || listening.signal.aborted) return;
    clearTimeout(timeout);
    busy = true;
    const pauseMs = await step().finally(() => {
      busy = false;
    });
    if (wantedAgain) await hurry();
    else if (pauseMs !== undefined) timeout = setTimeout(hurry, pauseMs);
  }

  const { signal } = listening;
  document.addEventListener("visibilitychange", () => document.hidden || hurry(), { signal });
  addEventListener("online", hurry, { signal });
  hurry();
  return {
    hurry,
    stop() {
      listening.abort();
      clearTimeout(timeout);
    },
  };
}

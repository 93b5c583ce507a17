import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Party } from "../generated/wire";
import { whenVisible } from "../lib/when-visible";
import type { PartyFeed } from "./feed";
import type { Activity } from "./pace";
import { msLeft, type Phase, phaseOf } from "./standings";

const TICK_MS = 250;

/** Renders again whenever `read` gives a new value, which may be only because time has passed. */
function useTicking<T>(read: () => T): T {
  const [, setValue] = useState(read);
  useEffect(() => {
    const interval = setInterval(() => setValue(read), TICK_MS);
    return () => clearInterval(interval);
  });
  return read();
}

export function useSecondsLeft(feed: PartyFeed, party: Party): number {
  return useTicking(() => Math.ceil(msLeft(party, feed.ageMs) / 1000));
}

export function usePhase(feed: PartyFeed, party: Party): Phase {
  return useTicking(() => phaseOf(party, feed.ageMs));
}

export function useActivity(feed: PartyFeed, activity: Activity): void {
  useLayoutEffect(() => {
    feed.activity = activity;
  }, [feed, activity]);
}

/** Keeps the display from going to sleep, where the browser allows it. Nobody touches it for minutes. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go of the lock whenever the tab is hidden.
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

/** Calls `work` once, `ms` after the tab is first in view. */
export function useAfterShown(ms: number, work: () => void): void {
  useEffect(() => {
    let timeout: ReturnType<typeof setTimeout> | undefined;
    const cancel = whenVisible(() => {
      timeout = setTimeout(work, ms);
    });
    return () => {
      cancel();
      clearTimeout(timeout);
    };
  }, []);
}

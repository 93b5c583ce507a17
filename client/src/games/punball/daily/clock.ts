/** The time by the device's clock, or by the server's once the device's is known to be far out. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { siteUrl } from "../../../lib/site-url";
import { isDateSomewhere, localDate } from "./dates";

const TICK_MS = 20_000;
const CHECK_TIMEOUT_MS = 5000;

/** What to add to the device's time. It is 0 unless the device's date is nobody's date on Earth. */
export const clockError = signal(0);

/** Reads a signal. */
export function now(): number {
  return Date.now() + clockError.value;
}

/** Like `now`, but the component follows it: at midnight, and when the device wakes. */
export function useNow(): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const tick = () => setTicks((ticks) => ticks + 1);
    const interval = setInterval(tick, TICK_MS);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(interval);
      document.removeEventListener("visibilitychange", tick);
    };
  }, []);
  return now();
}

/** Compares the device's date with the server's `Date` header. With no answer, nothing changes. */
export async function checkClock(): Promise<void> {
  const signal = AbortSignal.timeout?.(CHECK_TIMEOUT_MS);
  const answer = await fetch(siteUrl("api/site"), { cache: "no-store", signal }).catch(() => {});
  const serverTime = Date.parse((answer?.ok && answer.headers.get("Date")) || "");
  if (Number.isNaN(serverTime)) return;
  const believable = isDateSomewhere(localDate(Date.now()), serverTime);
  clockError.value = believable ? 0 : serverTime - Date.now();
}

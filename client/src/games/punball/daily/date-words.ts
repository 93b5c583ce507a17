/** Dates in the page's language. */

import { locale } from "../../../messages";
import { daysBetween, localDate } from "./dates";

const STYLES = {
  full: { weekday: "long", month: "long", day: "numeric" },
  withYear: { year: "numeric", month: "long", day: "numeric" },
  short: { month: "short", day: "numeric" },
  weekday: { weekday: "long" },
  shortWeekday: { weekday: "short" },
} as const;

export function dayName(date: string, style: keyof typeof STYLES): string {
  return new Date(date).toLocaleDateString(locale.value, { ...STYLES[style], timeZone: "UTC" });
}

/** A moment in the next few days, by the device's time zone: "tomorrow" and "1:00 PM". */
export function momentName(time: number, now: number) {
  const days = daysBetween(localDate(now), localDate(time));
  const onClock = new Date(time).toLocaleTimeString(locale.value, { timeStyle: "short" });
  return {
    day: new Intl.RelativeTimeFormat(locale.value, { numeric: "auto" }).format(days, "day"),
    time: onClock,
    hour: Number.parseInt(onClock, 10),
  };
}

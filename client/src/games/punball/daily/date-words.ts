/** Dates in the page's language. */

const STYLES = {
  full: { weekday: "long", month: "long", day: "numeric" },
  withYear: { year: "numeric", month: "long", day: "numeric" },
  short: { month: "short", day: "numeric" },
  weekday: { weekday: "long" },
  shortWeekday: { weekday: "short" },
} as const;

function language(): string | undefined {
  return globalThis.document?.documentElement.lang || undefined;
}

export function dayName(date: string, style: keyof typeof STYLES): string {
  return new Date(date).toLocaleDateString(language(), { ...STYLES[style], timeZone: "UTC" });
}

/** A moment within the next few days, by the device's time zone. */
export function momentName(time: number): string {
  const style = { weekday: "long", hour: "numeric", minute: "2-digit" } as const;
  return new Date(time).toLocaleString(language(), style);
}

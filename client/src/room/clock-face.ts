/** The arithmetic of the drawn clock: what it reads, and when it warns. */

import { m } from "../messages";

/** In seconds left, the earliest first. */
const WARNINGS = [3600, 30, 10, 5];

/** At most four characters. Seconds are rounded up, so that "0" means that the time is up. */
export function dialWords(ms: number): string {
  const [seconds, words] = [Math.ceil(ms / 1000), m.clock.dial];
  const minutes = Math.floor(seconds / 60);
  if (minutes < 1) return words.seconds({ seconds });
  if (minutes < 10) return words.both({ minutes, seconds: `${seconds % 60}`.padStart(2, "0") });
  return minutes < 60
    ? words.minutes({ minutes })
    : words.hours({ hours: Math.floor(minutes / 60) });
}

/** A span of time in its largest whole unit. Only whole days are given as days. */
export function spanWords(seconds: number): string {
  const words = m.clock.span;
  if (seconds < 60 || (seconds < 120 && seconds % 60)) return words.seconds({ count: seconds });
  if (seconds < 3600) return words.minutes({ count: Math.floor(seconds / 60) });
  if (seconds % 86_400) return words.hours({ count: Math.floor(seconds / 3600) });
  return words.days({ count: seconds / 86_400 });
}

/**
 * The latest warning that is due with `ms` left of a turn of `clock` seconds. None comes in the
 * first half of a turn, and even the shortest clock has one.
 */
export function warningDue(ms: number, clock: number): number | undefined {
  const fitting = WARNINGS.filter((seconds) => seconds <= clock / 2);
  return (fitting.length ? fitting : [clock / 2]).findLast((seconds) => ms <= seconds * 1000);
}

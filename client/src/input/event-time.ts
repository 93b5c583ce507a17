/** An event that claims to be farther than this from the present is on some other clock. */
const PLAUSIBLE_MS = 60_000;

/**
 * When an event happened, on the clock of `performance.now()`. Its own `timeStamp` is best, since a
 * busy page hears events late, but some browsers give 0 there, or the time since 1970.
 */
export function eventTime(
  { timeStamp }: Pick<Event, "timeStamp">,
  now = performance.now(),
): number {
  return timeStamp > 0 && Math.abs(now - timeStamp) < PLAUSIBLE_MS ? timeStamp : now;
}

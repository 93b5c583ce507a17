/**
 * A sheet's date is text such as "2027-01-31". Only `localDate` knows the device's time zone. All
 * counting is done in UTC, where every day has 24 hours. Times are Unix ms.
 */

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** A date begins first at UTC+14, and ends last at UTC−12. */
const [BEGINS_MS, ENDS_MS] = [-14 * HOUR_MS, DAY_MS + 12 * HOUR_MS];

function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The date on the device's calendar at this time. */
export function localDate(time: number): string {
  return utcDate(time - new Date(time).getTimezoneOffset() * 60_000);
}

export function isDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && Number.isFinite(time) && utcDate(time) === text;
}

export function addDays(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * DAY_MS);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** When the date has ended everywhere, and its solution opens. */
export function endsEverywhere(date: string): number {
  return Date.parse(date) + ENDS_MS;
}

/** The latest date that has ended everywhere. */
export function lastEnded(time: number): string {
  return utcDate(time - ENDS_MS);
}

/** Whether some place on Earth has this date at this time, give or take an hour. */
export function isDateSomewhere(date: string, time: number): boolean {
  const since = time - Date.parse(date);
  return since >= BEGINS_MS - HOUR_MS && since < ENDS_MS + HOUR_MS;
}

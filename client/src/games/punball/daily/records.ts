/** The first try at each daily sheet. A record belongs to the sheet's date, whenever it is played. */

import { Collection } from "../../../storage/collection";
import { isDate } from "./dates";

/** Beyond this many, about four years' worth, the earliest sheet's record is dropped. */
export const MOST_SHEETS = 1500;

/** A try has `lapsed` if its room is gone, and is `peeked` if the solution was seen before its end. */
const OUTCOMES = ["won", "lost", "lapsed", "peeked"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface FirstTry {
  readonly date: string;
  readonly par: number;
  /** The turns finished so far. */
  readonly turns: number;
  /** The counted room. There is none if the solution was seen before the sheet was opened. */
  readonly seat?: { readonly room: string; readonly token: string };
  /** Once it is set, the record never changes. */
  readonly outcome?: Outcome;
}

function isFirstTry(value: unknown): value is FirstTry {
  const { date, par, turns, seat, outcome } = (value ?? {}) as Partial<FirstTry>;
  return (
    typeof date === "string" &&
    isDate(date) &&
    [par, turns].every(Number.isInteger) &&
    (!seat || (typeof seat.room === "string" && typeof seat.token === "string")) &&
    (!outcome || OUTCOMES.includes(outcome))
  );
}

export const firstTries = new Collection("daily", isFirstTry);

/** How a sheet stands. Looking at it without playing a turn leaves it unplayed. */
export function standingOf(record: FirstTry | undefined): Outcome | "begun" | "unplayed" {
  return record?.outcome ?? (record?.turns ? "begun" : "unplayed");
}

/** Store the counted room. If another tab has stored one meanwhile, that one stays. */
export function keepSeat(date: string, par: number, seat: FirstTry["seat"]): void {
  changeUnfinished(date, par, (record) => ({ ...record, seat: record.seat ?? seat }));
  firstTries.trim(MOST_SHEETS, (record) => Date.parse(record.date));
}

/** The server no longer has the room. A try with no turn played may be begun again. */
export function loseSeat(date: string, par: number): void {
  changeUnfinished(date, par, (record) =>
    record.turns ? { ...record, outcome: "lapsed" } : { ...record, seat: undefined },
  );
}

export function noteProgress(date: string, par: number, turns: number, outcome?: Outcome): void {
  changeUnfinished(date, par, (record) => ({ ...record, turns, outcome }));
}

export function notePeek(date: string, par: number): void {
  changeUnfinished(date, par, (record) => ({ ...record, outcome: "peeked" }));
}

function changeUnfinished(date: string, par: number, change: (record: FirstTry) => FirstTry): void {
  firstTries.update(date, (stored = { date, par, turns: 0 }) =>
    stored.outcome ? stored : change(stored),
  );
}

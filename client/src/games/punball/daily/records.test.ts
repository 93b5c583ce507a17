import { beforeEach, expect, test } from "vitest";
import { tabulate } from "../../../lib/lists";
import { write } from "../../../storage/safe-storage";
import { addDays } from "./dates";
import * as records from "./records";

const { firstTries, keepSeat, loseSeat, notePeek, noteProgress, standingOf } = records;
const [DATE, PAR] = ["2027-01-31", 5];
const [FIRST, SECOND] = ["a", "b"].map((room) => ({ room, token: room }));
const standing = () => standingOf(firstTries.get(DATE));

beforeEach(() => firstTries.deleteWhere(() => true));

test("of two tabs that open a sheet at once, both get the first one's room", () => {
  keepSeat(DATE, PAR, FIRST);
  keepSeat(DATE, PAR, SECOND);
  expect([firstTries.get(DATE).seat, standing()]).toEqual([FIRST, "unplayed"]);
});

test("an outcome is final", () => {
  keepSeat(DATE, PAR, FIRST);
  noteProgress(DATE, PAR, 9, "lost");
  noteProgress(DATE, PAR, 5, "won");
  notePeek(DATE, PAR);
  loseSeat(DATE, PAR);
  expect(firstTries.get(DATE)).toMatchObject({ turns: 9, outcome: "lost", seat: FIRST });
});

test("a lost room gives another first try only if no turn was played in it", () => {
  keepSeat(DATE, PAR, FIRST);
  loseSeat(DATE, PAR);
  keepSeat(DATE, PAR, SECOND);
  noteProgress(DATE, PAR, 1);
  expect([firstTries.get(DATE).seat, standing()]).toEqual([SECOND, "begun"]);
  loseSeat(DATE, PAR);
  expect(standing()).toBe("lapsed");
});

test("no first try follows a look at the solution", () => {
  notePeek(DATE, PAR);
  keepSeat(DATE, PAR, FIRST);
  expect([firstTries.get(DATE).seat, standing()]).toEqual([undefined, "peeked"]);
});

test.each([null, { date: "soon" }, { turns: "4" }, { outcome: "drawn" }, { seat: { room: 1 } }])(
  "a damaged record is passed over: %j",
  (damage) => {
    write(`daily/${DATE}`, damage && { date: DATE, par: PAR, turns: 4, ...damage });
    keepSeat(DATE, PAR, FIRST);
    expect(firstTries.get(DATE)).toEqual({ date: DATE, par: PAR, turns: 0, seat: FIRST });
  },
);

test("beyond the limit, the earliest sheet is dropped", () => {
  const dates = tabulate(records.MOST_SHEETS, (day) => addDays(DATE, -1 - day));
  for (const date of dates) write(`daily/${date}`, { date, par: PAR, turns: 5, outcome: "won" });
  firstTries.deleteWhere(() => false);
  keepSeat(DATE, PAR, FIRST);
  expect(firstTries.all()).toHaveLength(records.MOST_SHEETS);
  expect(firstTries.get(dates.at(-1))).toBeUndefined();
});

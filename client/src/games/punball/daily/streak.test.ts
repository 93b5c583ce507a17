import { expect, test } from "vitest";
import { addDays } from "./dates";
import { streakOf } from "./streak";

const OUTCOMES = { W: "won", L: "lost", P: "peeked", b: undefined };

/** A letter for each sheet from March 1 on: won, lost, peeked, begun, or a dot for not opened. */
function streak(sheets: string, today: number, time = `${today}T20:00`) {
  const tries = [...sheets].flatMap((letter, day) =>
    letter === "." ? [] : { date: addDays("2027-03-01", day), turns: 4, outcome: OUTCOMES[letter] },
  );
  return streakOf(tries.toReversed(), `2027-03-0${today}`, Date.parse(`2027-03-0${time}Z`));
}

test.each([
  ["", 1, 0, 0],
  ["WWW", 3, 3, 3],
  ["WWW", 4, 3, 3],
  ["WWWb", 4, 3, 3],
  ["WWWL", 4, 0, 3],
  ["WWW", 5, 0, 3],
  ["WWW.W", 5, 1, 3],
  ["WWWPWW", 6, 2, 3],
  ["WLWW", 4, 2, 2],
])("%j on day %i is a streak of %i, and a best of %i", (sheets, today, current, best) => {
  expect(streak(sheets, today)).toMatchObject({ current, best });
});

test("a try that runs past midnight breaks nothing, whichever sheet is finished first", () => {
  expect(streak("WWb", 4, "4T00:05").current).toBe(2);
  expect(streak("WWbW", 4, "4T00:05").current).toBe(3);
  expect(streak("WWWW", 4, "4T00:05").current).toBe(4);
});

test("flying back into yesterday keeps the sheet that was won today", () => {
  expect(streak("WWW", 2)).toMatchObject({ current: 3, latest: "2027-03-03", gap: undefined });
});

test("a date skipped at the date line breaks nothing while it lasts, and can be played later", () => {
  expect(streak("WW.W", 4, "3T19:00")).toMatchObject({ current: 3, gap: "2027-03-03" });
  expect(streak("WW.W", 4, "4T12:00")).toMatchObject({ current: 1, gap: "2027-03-03" });
  expect(streak("WWWW", 5)).toMatchObject({ current: 4, gap: undefined });
});

test("a gap is pointed out only where it follows a win, and for a week", () => {
  expect(streak("L.W", 3).gap).toBeUndefined();
  expect([streak("W", 8).gap, streak("W", 9).gap]).toEqual(["2027-03-02", undefined]);
});

import { expect, test } from "vitest";
import { msLeft } from "../match/clock";
import { dialWords, spanWords, warningDue } from "./clock-face";

const DAY = 86_400;

test.each([
  [0, "0"],
  [0.001, "1"],
  [59, "59"],
  [59.2, "1:00"],
  [65, "1:05"],
  [600, "10m"],
  [3599, "59m"],
  [3 * DAY, "72h"],
])("with %d s left the dial reads %s", (seconds, words) => {
  expect(dialWords(seconds * 1000)).toBe(words);
});

test.each([
  [1, "1 second"],
  [60, "1 minute"],
  [90, "90 seconds"],
  [150, "2 minutes"],
  [DAY - 1, "23 hours"],
  [DAY, "1 day"],
  [3 * DAY, "3 days"],
])("%d s is said as %s", (seconds, words) => {
  expect(spanWords(seconds)).toBe(words);
});

test.each([
  [5, [2.5]],
  [30, [10, 5]],
  [120, [30, 10, 5]],
  [DAY, [3600, 30, 10, 5]],
])("a clock of %d s warns at %j", (clock, warnings) => {
  const given = new Set();
  for (let left = clock; left >= 0; left--) given.add(warningDue(left * 1000, clock));
  expect([...given]).toEqual([undefined, ...warnings]);
});

test("the clock stays full while the last turn is watched, and stops at nothing", () => {
  const state = { deadline: 32_000, options: { clock: 30 } };
  expect([0, 2000, 2500, 40_000].map((now) => msLeft(state, now))).toEqual([
    30_000, 30_000, 29_500, 0,
  ]);
  expect(msLeft({ options: { clock: 30 } }, 0)).toBeUndefined();
});

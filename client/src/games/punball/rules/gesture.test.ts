import { expect, test } from "vitest";
import { grades, pulls } from "../../../../../tests/data/rule-tables.json";
import { CYCLE_MS } from "../../../generated/wire";
import { grade, greenShare, power, tooShort } from "./gesture";
import { range } from "./units";

test.each(grades)("with $timing timing, every hold gets the engine's grade", (row) => {
  for (const stretch of row.stretches) {
    for (let holdMs = stretch.first; holdMs <= stretch.last; holdMs++) {
      expect(grade(holdMs, row.timing), `${holdMs} ms`).toBe(stretch.grade);
    }
  }
});

test.each(grades)("with $timing timing, the green is drawn where the engine has it", (row) => {
  const { first, last } = row.stretches.find((stretch) => stretch.grade === "perfect");
  const half = (greenShare(row.timing) * CYCLE_MS) / 2;
  expect(CYCLE_MS / 2 - half).toBeCloseTo(first);
  expect(CYCLE_MS / 2 + half).toBeCloseTo(Math.min(last, CYCLE_MS));
});

test.each(pulls)("a $kind's $verb with the pull $pull goes as far as in the engine", (row) => {
  expect(tooShort(row.pull)).toBe(row.length === null);
  if (row.length) expect(power(row.pull) * range(row.kind, row.verb)).toBeCloseTo(row.length, 5);
});

import { expect, test } from "vitest";
import { rounds } from "../../../../../tests/data/rule-tables.json";
import { applyPatch } from "../../../connection/patch";
import { damageOf } from "./steps";
import { sums } from "./sums";

function stepsOf({ first, steps }) {
  let after = first;
  return steps.map(({ patch, events }) => {
    const before = after;
    after = applyPatch(before, patch);
    return { before, after, events };
  });
}

const total = (rows) => rows.reduce((sum, [, points]) => sum + points, 0);

test.each(rounds)("after every step, the sums add up to the engine's scores: round %#", (round) => {
  const steps = stepsOf(round);
  for (const [index, { scores }] of round.steps.entries()) {
    const soFar = steps.slice(0, index + 1);
    expect([0, 1].map((side) => total(sums(soFar, steps[index].after, side)))).toEqual(scores);
  }
});

test.each(rounds)("a hit is labelled with the points that the engine gave: round %#", (round) => {
  for (const step of stepsOf(round)) {
    const { before, after } = step;
    const rows = sums([step], after, before.turn);
    const bonus = total(rows.filter(([label]) => label.startsWith("Winning")));
    const gain = after.scores[before.turn] - before.scores[before.turn];
    expect(damageOf(step, round)?.points ?? 0).toBe(gain - bonus);
  }
});

test("hits of one kind share a row, between the earlier rounds and the win", () => {
  const steps = stepsOf(rounds[1]);
  const labels = sums(steps, steps.at(-1).after, 0).map(([label]) => label);
  expect(labels).toEqual(["Earlier rounds", "4 base hits × 150", "Winning: 300 + 200"]);
});

test("a hit on a base is marked at that base", () => {
  const [atRed, atBlue] = stepsOf(rounds[1]).map((step) => damageOf(step, rounds[1])?.at);
  expect([atBlue, atRed]).toEqual(rounds[1].bases);
});

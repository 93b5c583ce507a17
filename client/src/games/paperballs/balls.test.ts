import { expect, test } from "vitest";
import { boards } from "../../../../tests/data/rule-tables.json";
import { ballsLeft, ballsOn } from "./balls";

test("a ball keeps its creases as it slides", () => {
  const placed = { events: [{ e: "place", at: [0, 0] }] };
  const slid = { events: [{ e: "slide", from: [0, 0], to: [1, 0] }] };
  const [before] = ballsOn(["0..", "...", "..."], [placed]);
  expect(ballsOn([".0.", "...", "..."], [placed, slid])).toEqual([{ ...before, at: [1, 0] }]);
});

test.each(boards)("a ball is left just when the engine lets one be placed: case %#", (row) => {
  expect(ballsLeft(row.state, row.state.turn) > 0).toBe(row.canPlace);
});

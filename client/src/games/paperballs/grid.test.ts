import { expect, test } from "vitest";
import { ballsOn } from "./balls";
import { gridLines } from "./grid";

test.each([
  ["none", 10],
  ["main", 12],
  ["all", 24],
])("with diagonals %s, a 5 × 5 grid is drawn as %i lines", (diagonals, count) => {
  expect(gridLines({ size: 5, diagonals })).toHaveLength(count);
});

test("a ball keeps its creases as it slides", () => {
  const placed = { events: [{ e: "place", at: [0, 0] }] };
  const slid = { events: [{ e: "slide", from: [0, 0], to: [1, 0] }] };
  const [before] = ballsOn(["0..", "...", "..."], [placed]);
  expect(ballsOn([".0.", "...", "..."], [placed, slid])).toEqual([{ ...before, at: [1, 0] }]);
});

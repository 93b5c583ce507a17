import { expect, test } from "vitest";
import { landings } from "../../../../../tests/data/rule-tables.json";
import { distanceAlong, farthestGreen, nearestGreen, nextGreen, pointAt } from "./landing";

// biome-ignore format: a streak with a gap in its green
const streak = { unit: "t1", from: [1, 1], to: [1, 7], clear: [[0, 1.25], [2.75, 5]] };

test("the ghost starts at the farthest green and snaps to the nearest", () => {
  expect(pointAt(streak, farthestGreen(streak))).toEqual([1, 6]);
  expect([-3, 1, 1.9, 2.1, 9].map((at) => nearestGreen(streak, at))).toEqual([0, 1, 1.25, 2.75, 5]);
});

test("a key steps over a gap, and stops at the ends", () => {
  expect(nextGreen(streak, 1.25, 1.35)).toBe(2.75);
  expect(nextGreen(streak, 2.75, 2.65)).toBe(1.25);
  expect(nextGreen(streak, 5, 5.1)).toBe(5);
});

test.each(landings)("the ghost can stand just where the engine can land: case %#", (row) => {
  for (const [wanted, at] of row.stops) {
    const along = nearestGreen(row.streak, wanted);
    expect(along === wanted, `${wanted}`).toBe(at !== null);
    if (at) expect(pointAt(row.streak, along)).toEqual(at.map((n) => expect.closeTo(n, 6)));
  }
  const allowed = row.stops.flatMap(([wanted, at]) => (at ? [wanted] : []));
  expect(farthestGreen(row.streak)).toBe(Math.max(...allowed));
});

test("a tap beside the streak is measured along it", () => {
  expect(distanceAlong(streak, [4, 3])).toBe(2);
});

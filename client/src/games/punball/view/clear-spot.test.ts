import { expect, test } from "vitest";
import { tabulate } from "../../../lib/lists";
import { clearSpot, type Disc } from "./clear-spot";

const [BOX, STAGE] = [
  [160, 44],
  [320, 400],
] as const;
const disc = (x: number, y: number): Disc => ({ at: [x, y], radius: 12 });
const rank = (y: number) => tabulate(11, (n) => disc(30 * n - 150, y));

test("with room all round, the box is just below the unit", () => {
  expect(clearSpot(disc(0, 0), [], [BOX], STAGE).centre).toEqual([0, 36]);
});

test("it goes above a unit with a rank behind it, and beyond the nearer of two ranks", () => {
  expect(clearSpot(disc(0, 0), rank(30), [BOX], STAGE).centre).toEqual([0, -36]);
  expect(clearSpot(disc(0, 0), [...rank(30), ...rank(-60)], [BOX], STAGE).centre).toEqual([0, 66]);
});

test("it stays on the stage when the unit is in a corner", () => {
  expect(clearSpot(disc(-150, 190), [], [BOX], STAGE).centre).toEqual([-76, 154]);
});

test("between two files of units, it takes its narrower shape", () => {
  const files = [-60, 60].flatMap((x) => tabulate(13, (n) => disc(x, 30 * n - 180)));
  const column = [80, 92] as const;
  expect(clearSpot(disc(0, 0), files, [BOX, column], STAGE)).toEqual({
    centre: [0, 60],
    size: column,
  });
});

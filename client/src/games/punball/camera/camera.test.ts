import { expect, test } from "vitest";
import { quarterTurnsFor, toSheet, toStage, wholeSheet, zoomed } from "./camera";

const sheet = [30, 42];
// biome-ignore format: side 0 is at the bottom of the file
const bases = [[15, 39], [15, 3]];

test.each([0, 1, 2, 3])("zooming keeps what is under the pointer, at %i turns", (quarterTurns) => {
  const bounds = { sheet, stage: [360, 560], quarterTurns };
  const before = wholeSheet(bounds);
  const after = zoomed(before, 2, [40, -70], bounds);
  expect(after.scale).toBeCloseTo(2 * before.scale);
  const [x, y] = toStage(after, toSheet(before, [40, -70]));
  expect([x, y]).toEqual([expect.closeTo(40), expect.closeTo(-70)]);
});

test("a player's own army is nearest, or on the left of a low screen", () => {
  const quarterTurns = (stage, near) => quarterTurnsFor(sheet, stage, { bases, near, alone: true });
  expect([quarterTurns([360, 560], 0), quarterTurns([360, 560], 1)]).toEqual([0, 2]);
  expect([quarterTurns([740, 260], 0), quarterTurns([740, 260], 1)]).toEqual([1, 3]);
});

test("on a large, wide screen the sheet lies sideways only if no one player has it", () => {
  const rotation = (near, alone) => quarterTurnsFor(sheet, [1280, 700], { bases, near, alone });
  expect([rotation(0, true), rotation(1, true)]).toEqual([0, 2]);
  expect([rotation(0, false), rotation(1, false)]).toEqual([1, 1]);
});

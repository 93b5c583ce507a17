import { expect, test } from "vitest";
import { isSmallSheet, quarterTurnsFor, toSheet, toStage, wholeSheet, zoomed } from "./camera";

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

test.each([
  [2, [18, 28], true],
  [2, [28, 18], true],
  [2, [30, 42], false],
  [1, [18, 28], false],
])("a sheet of format %d and size %j is small: %s", (format, size, small) => {
  expect(isSmallSheet({ format, size })).toBe(small);
});

test("a small sheet lies sideways sooner, and a puzzle is never turned by its bases", () => {
  const rotation = (stage, viewpoint) =>
    quarterTurnsFor([18, 26], stage, { bases, near: 0, alone: true, ...viewpoint });
  expect([rotation([580, 312], {}), rotation([580, 312], { small: true })]).toEqual([0, 1]);
  expect(rotation([900, 750], { small: true })).toBe(0);
  expect(rotation([360, 490], { bases: bases.toReversed(), asDrawn: true })).toBe(0);
});

import { expect, test } from "vitest";
import { Shores } from "./wading";

const box = (kind: string, left: number, right: number) => ({
  kind,
  polygon: [
    [left, 0],
    [right, 0],
    [right, 30],
    [left, 30],
  ],
});
const LAKE = { size: [30, 30], terrain: [box("water", 5, 30), box("bridge", 20, 21)] };

test.each([
  ["just near enough to land", [6.9, 15], true],
  ["just too far from land", [7.1, 15], false],
  ["near a bridge", [18.5, 15], true],
  ["near only the sheet's edge", [29, 1], false],
])("a boat that is %s", (_, boat, expected) => {
  expect(new Shores(LAKE).inReachOf(boat)).toBe(expected);
});

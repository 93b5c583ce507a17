import { expect, test } from "vitest";
import { area, smallMap, tree } from "../small-maps";
import { boatFor } from "./boarding";

function offered(at, terrain = [], more = {}) {
  const map = smallMap([9, 9], { s1: at, b1: [5, 5] }, terrain);
  const units = { ...Object.fromEntries(map.units.map((unit) => [unit.id, unit])), ...more };
  return boatFor(units.s1, { units }, map);
}

test("Board is offered within 2 squares, with no cover between and a seat free", () => {
  const aboard = { kind: "tank", side: 0, at: [5, 5], aboard: "b1" };
  expect(offered([3, 5], [area("water", 4, 0, 9, 0, 9, 9, 4, 9)], { t1: aboard })).toBe("b1");
  expect(offered([2.99, 5])).toBeUndefined();
  expect(offered([3, 5], [tree(4, 5.1, 0.2)])).toBeUndefined();
  expect(offered([3, 5], [area("ruin", 4, 0, 4.01, 0, 4, 9)])).toBeUndefined();
  expect(offered([3, 5], [], { t1: aboard, t2: aboard })).toBeUndefined();
});

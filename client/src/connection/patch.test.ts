import { expect, test } from "vitest";
import { patches } from "../../../tests/data/rule-tables.json";
import { applyPatch } from "./patch";

test("a patch sets, removes and recurses, and replaces lists whole", () => {
  const state = { a: 1, b: { c: [1, 2], d: 2 }, e: 3 };
  const patch = { b: { c: [9], d: null }, e: null, f: { g: null } };
  expect(applyPatch(state, patch)).toEqual({ a: 1, b: { c: [9] }, f: {} });
  expect(state.b.d).toBe(2);
});

test("what a patch leaves alone keeps its identity", () => {
  const state = { units: { t1: { at: [1, 1] }, constructor: { at: [2, 2] } } };
  const after = applyPatch(state, { units: { t1: { at: [3, 3] } } });
  expect(after.units.constructor).toBe(state.units.constructor);
});

test.each(patches)("the server's patch leads to the server's state: case %#", (row) => {
  expect(applyPatch(row.before, row.patch)).toStrictEqual(row.after);
});

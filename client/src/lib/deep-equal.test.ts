import { expect, test } from "vitest";
import { deepEqual } from "./deep-equal";

test("values are equal whatever the order of their keys", () => {
  expect(deepEqual({ a: [1, { b: 2 }], c: null }, { c: null, a: [1, { b: 2 }] })).toBe(true);
});

test.each([
  [{ a: [1, 2] }, { a: [1, 3] }],
  [{ a: 1 }, { a: 1, b: 2 }],
  [{ a: {} }, { a: null }],
])("%j and %j differ, either way round", (a, b) => {
  expect([deepEqual(a, b), deepEqual(b, a)]).toEqual([false, false]);
});

import { expect, test } from "vitest";
import { leads } from "../../../../../tests/data/rule-tables.json";
import { leadOf } from "./limit";

test.each(leads)("the side that is said to lead wins at the limit: case %#", (state) => {
  expect(leadOf(state)?.side).toBe(state.result.winner);
});

test("the table has a lead of each kind, and a draw", () => {
  const kinds = new Set(leads.map((state) => leadOf(state)?.by));
  expect(kinds).toEqual(new Set(["left", "pressure", undefined]));
});

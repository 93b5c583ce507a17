import { expect, test } from "vitest";
import { boarding } from "../../../../../tests/data/rule-tables.json";
import { boatFor } from "./boarding";

test.each(boarding)("Board is offered when the engine allows it: case %#", (row) => {
  const offered = boatFor(row.units.u, row, row);
  if (row.boats.length) expect(row.boats).toContain(offered);
  else expect(offered).toBeUndefined();
});

test("of two boats, the nearer is offered", () => {
  const row = boarding.find(({ boats }) => boats.length > 1);
  expect(boatFor(row.units.u, row, row)).toBe("b2");
});

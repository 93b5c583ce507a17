import { expect, test } from "vitest";
import { verbs } from "../../../../../tests/data/rule-tables.json";
import { canDo } from "./units";

test.each(verbs)("a unit is offered the verbs that the engine allows: $unit", (row) => {
  expect(["move", "strike"].filter((verb) => canDo(row.unit, verb))).toEqual(row.verbs);
});

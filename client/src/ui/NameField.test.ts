import { expect, test } from "vitest";
import { names } from "../../../tests/data/rule-tables.json";
import { truncateName } from "./NameField";

test.each(names)("$count × $letter is cut only if the server would refuse it", (row) => {
  const name = row.letter.repeat(row.count);
  expect(truncateName(name) === name).toBe(row.allowed);
});

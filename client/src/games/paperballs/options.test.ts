import { expect, test } from "vitest";
import { openings } from "../../../../tests/data/paperballs-facts.json";
import { paperballsOptions } from "../../../../tests/data/rule-tables.json";
import { bestPlay, withDefaults } from "./options";

test.each(paperballsOptions)("the defaults are the engine's: $chosen", (row) => {
  expect(withDefaults(row.chosen)).toEqual(row.options);
});

test.each(openings)("best play is the solver's: $size, $diagonals, line of $line", (opening) => {
  expect(bestPlay(opening)).toContain(opening.value === "win" ? "starts wins" : "a draw");
});

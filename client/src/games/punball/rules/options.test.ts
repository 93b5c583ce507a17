import { expect, test } from "vitest";
import { punballOptions } from "../../../../../tests/data/rule-tables.json";
import { isRanked, optionsForMode, optionsToRemember, withDefaults } from "./options";

test.each(punballOptions)("the defaults and the ranking are the engine's: $chosen", (row) => {
  expect(withDefaults(row.chosen)).toMatchObject(row.options);
  expect(isRanked(row.chosen)).toBe(row.ranked);
});

test("a starting round is sent only against the bot", () => {
  const rounds = ["bot", "local", "friend"].map((mode) => optionsForMode({ round: 5 }, mode).round);
  expect(rounds).toEqual([5, undefined, undefined]);
});

test("neither a starting round nor a player's own map is remembered", () => {
  expect(optionsToRemember({ map: "old-town", round: 5 })).toEqual({ map: "old-town" });
  expect(optionsToRemember({ map: {}, timing: "off" })).toEqual({ timing: "off" });
});

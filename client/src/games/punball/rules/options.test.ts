import { expect, test } from "vitest";
import { punballOptions } from "../../../../../tests/data/rule-tables.json";
import {
  describeOptions,
  isRanked,
  optionsForMode,
  optionsToRemember,
  withDefaults,
} from "./options";

test.each(punballOptions)("the defaults and the ranking are the engine's: $chosen", (row) => {
  expect(withDefaults(row.chosen)).toMatchObject(row.options);
  expect(isRanked(row.chosen)).toBe(row.ranked);
});

test("a starting round is sent only against the bot", () => {
  const rounds = ["bot", "local", "friend"].map((mode) => optionsForMode({ round: 5 }, mode).round);
  expect(rounds).toEqual([5, undefined, undefined]);
});

test("a starting round is not remembered", () => {
  expect(optionsToRemember({ map: "old-town", round: 5 })).toEqual({ map: "old-town" });
});

test.each([
  [{}, "bot", ""],
  [{ map: "two-bridges", timing: "classic" }, "bot", ""],
  [{ map: "old-town" }, "bot", "Old Town"],
  [{ map: "old-town", timing: "off" }, "bot", "Old Town, no timing, unranked"],
  [{ timing: "relaxed" }, "friend", "relaxed timing"],
  [{ map: { name: "Mine" } }, "bot", "Mine, unranked"],
])("the options %j, in mode %s, are described as %j", (options, mode, words) => {
  expect(describeOptions(options, mode)).toBe(words);
});

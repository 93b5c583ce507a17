import { expect, test } from "vitest";
import { punballOptions } from "../../../../../tests/data/rule-tables.json";
import { STRENGTHS } from "../../../generated/wire";
import { mapName, SKIRMISHES } from "../map-names";
import { noteStarted } from "../skirmish/rotation";
import {
  choosing,
  describeOptions,
  isRanked,
  isSolo,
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

const SKIRMISH = { length: "skirmish", map: "old-town", round: 7, strength: "veteran" };

test("each length sends its own map and its own bot", () => {
  const chosen = { ...SKIRMISH, sheet: "crater-lake" };
  expect(optionsForMode(chosen, "bot")).toEqual({ map: "crater-lake", round: STRENGTHS.veteran });
  expect(optionsForMode(chosen, "friend")).toEqual({ map: "crater-lake" });
  expect(optionsForMode({ ...chosen, length: "battle" }, "bot")).toEqual({
    map: "old-town",
    round: 7,
  });
});

test("unless a sheet is chosen, skirmishes go round them all, and battles do not move them on", () => {
  const started = [...SKIRMISHES, "one more"].map(() => {
    const options = optionsForMode(SKIRMISH, "local");
    expect(describeOptions(SKIRMISH, "local")).toBe(`Skirmish: ${mapName(options.map)}`);
    noteStarted(options);
    noteStarted({ map: "old-town" });
    return options.map;
  });
  expect(started).toEqual([...SKIRMISHES, SKIRMISHES[0]]);
});

test("a skirmish is not ranked, and is not called unranked", () => {
  const chosen = { length: "skirmish", sheet: "crater-lake", timing: "off" };
  expect(isRanked({ length: "skirmish" })).toBe(false);
  expect(describeOptions(chosen, "bot")).toBe("Skirmish: always Crater Lake, no timing");
});

test("a length or a strength that this page does not know is the default", () => {
  const { length, strength } = withDefaults({ length: "siege", strength: "toString" });
  expect([length, strength]).toEqual(["battle", "rookie"]);
});

test.each([
  ["old-town", "battle", false],
  ["mill-race", "skirmish", false],
  [{ name: "Long" }, "battle", false],
  [{ name: "Short", turn_limit: 20 }, "skirmish", false],
  [{ name: "Puzzle", still: true }, "skirmish", true],
])("choosing %j makes it a %s; alone: %s", (map, length, alone) => {
  const chosen = choosing(map);
  expect([chosen.length, isSolo(chosen)]).toEqual([length, alone]);
  expect(optionsForMode(chosen, "local").map).toBe(map);
  expect(isSolo(optionsToRemember(chosen))).toBe(false);
});

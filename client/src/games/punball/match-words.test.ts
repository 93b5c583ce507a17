import { expect, test } from "vitest";
import { STRENGTHS } from "../../generated/wire";
import { caption, describeMatch, explain } from "./match-words";
import { isNearLimit, pointsLeft } from "./rules/limit";

const UNITS = { t1: { kind: "tank", side: 0 }, T1: { kind: "tank", side: 1 } };

function state({ map = "mill-race", ...fields } = {}) {
  const small = { turns: 0, turn_limit: 40, base_hits: 2, pressure: [0, 0] };
  const options = { map, round: STRENGTHS.veteran };
  const usual = { mode: "bot", status: "playing", quiet: 0, round: 3, bases: [0, 0], units: UNITS };
  return { ...usual, ...small, options, ...fields };
}

test.each([
  [{}, "20 turns left · Mill Race"],
  [{ turns: 1 }, "20 turns left · Mill Race"],
  [{ turns: 38 }, "Last turn · Mill Race"],
  [{ turns: 39 }, "Last turn · Mill Race"],
  [{ turns: 80, quiet: 80, turn_limit: 500 }, "10 turns left"],
  [{ turns: 80, quiet: 80, turn_limit: 84 }, "2 turns left · Mill Race"],
  [{ status: "over" }, "Mill Race, against the Veteran"],
  [{ status: "waiting", mode: "friend", map: "shared-abc" }, "Shared map"],
  [{ turn_limit: undefined, map: "custom" }, "Practice, round 3"],
  [{ mode: "solo", map: "the-gap", turn_limit: 7, turns: 2 }, "5 turns left · Mission"],
  [{ mode: "solo", map: "daily-2027-01-31", status: "over" }, "Daily sheet"],
])("the caption of %j is %j", (fields, words) => {
  expect(caption(state(fields))).toBe(words);
});

test.each([
  [{ bases: [0, 1], pressure: [0, 90] }, "Bo had less left"],
  [{ pressure: [5, 4] }, "but Bo had not pressed as near"],
  [{ pressure: [4, 4] }, "neither had pressed nearer"],
])("the limit is explained by what decided it: %j", (fields, words) => {
  expect(explain("length", "Bo", state(fields))).toContain(words);
});

test.each(["length", "quiet"])("alone, the ending %s names no opponent", (reason) => {
  expect(explain(reason, "Bo", state({ mode: "solo" }))).toBe("The turns ran out.");
});

test.each([
  [{}, "Skirmish, about 4 minutes, on Mill Race."],
  [{ map: "old-town" }, "Battle, about 20 minutes, on Old Town."],
  [{ map: "custom", turn_limit: 15 }, "On a player’s own map, with at most 8 turns each."],
  [{ map: "shared-abc", turn_limit: undefined }, "On a player’s own map."],
])("a friend who is invited to %j is told %j", (fields, words) => {
  expect(describeMatch(state(fields)).replace("\n", " ")).toBe(words);
});

test("what is left counts the hits that this sheet's base can take", () => {
  const left = (fields) => pointsLeft(state({ bases: [1, 0], ...fields }), 0);
  expect([left({}), left({ base_hits: undefined })]).toEqual([120 + 150, 120 + 450]);
});

test("two sides are warned in their last five turns, and nobody else is", () => {
  const cases = [
    { turns: 29 },
    { turns: 30 },
    { turns: 39, mode: "solo" },
    { turns: 40, status: "over" },
  ];
  expect(cases.map((fields) => isNearLimit(state(fields)))).toEqual([false, true, false, false]);
});

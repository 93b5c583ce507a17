import { expect, test } from "vitest";
import { STRENGTHS } from "../../generated/wire";
import { bestRun, recordRun, recordSkirmish, skirmishWinOf, skirmishWins } from "./bests";

const won = ({ map = "mill-race", round = STRENGTHS.regular, ...fields } = {}) => ({
  mode: "bot",
  result: { winner: 0 },
  turns: 13,
  options: { map, round },
  ...fields,
});

test("a win over the bot on a skirmish sheet is counted in the player's own turns", () => {
  expect(skirmishWinOf(won())).toEqual({ map: "mill-race", strength: "regular", turns: 7 });
  expect(skirmishWinOf(won({ round: STRENGTHS.veteran - 1 })).strength).toBe("regular");
});

test.each([{ mode: "local" }, { result: { winner: 1 } }, { result: {} }, { map: "custom" }])(
  "%j is no such win",
  (fields) => expect(skirmishWinOf(won(fields))).toBeUndefined(),
);

test("a sheet's best is over the strongest bot, and then the quickest", () => {
  // biome-ignore format: one win to a pair
  const wins = [["regular", 9], ["rookie", 3], ["regular", 7], ["regular", 8], ["ace", 15]];
  const bests = wins.map(([strength, turns]) => {
    recordSkirmish({ map: "mill-race", strength, turns });
    return skirmishWins.get("mill-race").turns;
  });
  expect(bests).toEqual([9, 9, 7, 7, 15]);
});

test("the best run is the ranked one with the highest score", () => {
  recordRun({ run: "a", scores: [0, 400], round: 1 });
  expect(bestRun.value).toBeUndefined();
  recordRun({ run: "b", scores: [5000, 0], round: 2 });
  recordRun({ run: "c", scores: [4000, 0], round: 3 });
  recordRun({ scores: [9000, 0], round: 40 });
  expect(bestRun.value).toEqual({ score: 5000, round: 2 });
});

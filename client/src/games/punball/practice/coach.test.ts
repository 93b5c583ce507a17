import { expect, test } from "vitest";
import { openingDeployment } from "../art/armies";
import { judge } from "./coach";
import { LESSONS } from "./lessons";

const [MOVE, STRIKE, TIMING, COVER, BOATS] = LESSONS;

function verdict(lesson, strokes, { units, ...changes } = {}) {
  const opening = openingDeployment(lesson.map).units;
  const state = { status: "playing", turn: 0, units: { ...opening, ...units }, ...changes };
  const steps = strokes.map((stroke) => ({ events: stroke ? [{ e: "stroke", ...stroke }] : [] }));
  return judge(lesson, state, steps);
}

const strike = (fields) => ({ do: "strike", from: [6.5, 12], grade: "perfect", ...fields });
const KILL = { to: [6.5, 3.9], hit: { what: "unit", id: "T1" } };
const WON = { status: "over", result: { reason: "army", winner: 0 } };

test.each([
  [{ to: [6.5, 8], grade: "early" }, "You let go early"],
  [{ to: [6.5, 8], grade: "late" }, "You let go late"],
  [{ ...KILL, grade: "early" }, "A hit, but you let go early"],
  [{ to: [6.5, 8] }, "it fell short"],
  [{ to: [12, 8] }, "went wide"],
  [{ from: [6.5, 15.5], to: [6.5, 5.5] }, "Move closer"],
  [{ to: [2, 14], hit: { what: "base", id: 0 } }, "your own base"],
  [{ to: [11, 2], hit: { what: "base", id: 1 } }, "their base"],
  [{ to: [6.5, 8], hit: { what: "cover" } }, "The tree stopped that"],
])("the strike %j does not pass, and is told %j", (stroke, words) => {
  expect(verdict(TIMING, [strike(stroke)])).toEqual({
    stage: "playing",
    words: expect.stringContaining(words),
  });
});

test("only a release on the green is praised", () => {
  expect(verdict(TIMING, [strike(KILL)])).toEqual({ stage: "passed", words: "Well done!" });
  expect(verdict(TIMING, [strike({ ...KILL, grade: "late" })], WON)).toEqual({
    stage: "passed",
    words: expect.stringContaining("though you let go late"),
  });
});

test.each([
  [STRIKE, { reason: "base", winner: 1 }, "your own base"],
  [MOVE, { reason: "quiet", winner: 0 }, "for 100 turns"],
  [BOATS, { reason: "army", winner: 0 }, "ended before"],
])("a round that ends with the lesson unfinished is lost: case %#", (lesson, result, words) => {
  expect(verdict(lesson, [], { status: "over", result })).toEqual({
    stage: "lost",
    words: expect.stringContaining(words),
  });
});

test("feedback on a strike lasts until the player's next action", () => {
  const [blunder, boarding] = [strike({ hit: { what: "base", id: 0 } }), undefined];
  expect(verdict(BOATS, [blunder]).words).toContain("your own base");
  expect(verdict(BOATS, [blunder, boarding]).words).toContain("Tap");
});

test("the hint follows the position", () => {
  const moved = (id, kind, at) => ({ units: { [id]: { kind, side: 0, at } } });
  expect(verdict(COVER, []).words).toContain("Move past it");
  expect(verdict(COVER, [], moved("t1", "tank", [3, 5.7])).words).toContain("then Strike");
  expect(verdict(BOATS, []).words).toContain("then Board");
  expect(verdict(BOATS, [], moved("b1", "boat", [6.5, 6])).words).toContain("Move it back");
});

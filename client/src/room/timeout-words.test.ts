import { expect, test } from "vitest";
import { turnsOf } from "../match/turns";
import { lossOnTimeRule, timeoutNotice } from "./timeout-words";

const TIMEOUT = { e: "timeout" };
const PLACE = { e: "place" };
const LOST = { status: "over", result: { reason: "time", winner: 1 }, deadline: undefined };

/** The state and steps after these turns, each given as its events and its patch. */
function after(mode, ...turns) {
  let state = { mode, status: "playing", names: ["Ann", "Bo"], turn: 0, deadline: 1 };
  const steps = turns.map(([events, patch], seq) => {
    const before = state;
    state = { ...before, turn: 1 - before.turn, ...patch };
    return { seq, events, before, after: state };
  });
  return [state, steps];
}

const missed = [[TIMEOUT], { last_chance: [true, false] }];

test.each([
  ["You ran out of time.", [0], [missed]],
  ["Too late: a move was made for you.", [0], [[[TIMEOUT, PLACE]]]],
  ["Ann ran out of time.", [1], [missed]],
  ["Ann ran out of time.", [], [missed]],
  ["Miss this turn too, and you lose.", [0], [missed, [[PLACE]]]],
  [undefined, [1], [missed, [[PLACE]]]],
  [undefined, [0], [missed, [[PLACE]], [[TIMEOUT], LOST]]],
])("the notice is %j for sides %j", (text, sides, turns) => {
  expect(timeoutNotice(...after("paired", ...turns), sides)?.text).toBe(text);
});

test("a paired player is warned on the first turn, without being told that they missed one", () => {
  const [state] = after("paired");
  const notice = timeoutNotice({ ...state, last_chance: [true, true] }, [], [0]);
  expect(notice.text).toBe("Move in time, or you lose.");
});

test.each([
  ["friend", [missed, [[PLACE]], [[TIMEOUT], LOST]], /two turns/],
  ["paired", [missed, [[PLACE]], [[TIMEOUT], LOST]], /two turns/],
  ["paired", [[[TIMEOUT], LOST]], /first turn/],
  ["paired", [[[PLACE]], [[TIMEOUT], LOST]], /first turn/],
])("a loss on time in a %s room names its rule (%#)", (mode, turns, rule) => {
  expect(lossOnTimeRule(...after(mode, ...turns))).toMatch(rule);
});

test("a timeout is a turn, but a restarted clock and putting the game away are not", () => {
  const abandoned = { turn: 1, status: "over", result: { reason: "abandoned" } };
  const [, steps] = after("friend", missed, [[], { turn: 1, deadline: 2 }], [[], abandoned]);
  expect(turnsOf(steps).map((turn) => turn.steps)).toEqual([[steps[0]]]);
});

/** What the page reads from a round's steps: their words, and the unit to offer again. */

import { expect, test } from "vitest";
import { caption } from "./match-words";
import { sameAgain } from "./rules/steps";
import { summarize } from "./words";

const UNITS = {
  t1: { kind: "tank", side: 0, at: [5, 5] },
  s1: { kind: "soldier", side: 0, at: [9, 5] },
  b1: { kind: "boat", side: 0, at: [5, 6] },
  S1: { kind: "soldier", side: 1, at: [5, 1] },
};

/** A step by side 0, which makes these changes to the units. */
function step(events: object[], changes = {}, streak?: object) {
  const before = { turn: 0, units: UNITS, streak };
  return { before, after: { turn: 1, units: { ...UNITS, ...changes } }, events };
}
const strike = (hit?: object) => step([{ e: "stroke", do: "strike", unit: "t1", hit }]);
const landing = (unit: string, at: number[]) =>
  step([], { [unit]: { ...UNITS[unit], at } }, { unit });
const boarding = step([], { t1: { ...UNITS.t1, aboard: "b1" } });

test.each([
  [70, "15 turns left"],
  [96, "2 turns left"],
  [98, "Last turn"],
  [99, "Last turn"],
])("after %d quiet turns the side to move is told its own turns", (quiet, expected) => {
  expect(caption({ status: "playing", quiet, options: { map: "old-town" } })).toBe(expected);
});

test.each([
  [strike(), "Tank misses"],
  [strike({ what: "unit", id: "S1" }), "Tank destroys a soldier"],
  [strike({ what: "unit", id: "s1" }), "Tank destroys its own soldier"],
  [strike({ what: "base", id: 1 }), "Tank hits the base"],
  [strike({ what: "base", id: 0 }), "Tank hits its own base"],
  [strike({ what: "cover" }), "Tank hits cover"],
  [landing("t1", [5, 4]), "Tank moves 1 square"],
  [landing("t1", [7.54, 5]), "Tank moves 2.5 squares"],
  [landing("t1", [5, 5]), "Tank stays put"],
  [boarding, "Tank boards a boat"],
])("a turn in a few words: case %#", (turn, expected) => {
  expect(summarize([turn])).toBe(expected);
});

test.each([
  ["struck", strike(), { id: "t1", verb: "strike" }],
  ["moved", landing("t1", [5, 4]), { id: "t1" }],
  ["sailed empty", landing("b1", [5, 9]), { id: "b1", verb: "move" }],
  ["boarded", boarding, { id: "b1" }],
])("the same unit again, after it %s", (_, turn, expected) => {
  expect(sameAgain([landing("s1", [9, 4]), turn, step([])], turn.after, 0)).toEqual(expected);
});

test("no unit is offered again to the other side, or once it is lost", () => {
  expect(sameAgain([strike()], { units: UNITS }, 1)).toBeUndefined();
  expect(sameAgain([strike()], { units: { s1: UNITS.s1 } }, 0)).toBeUndefined();
});

import { expect, test } from "vitest";
import { STRENGTHS } from "../../../generated/wire";
import { smallMap } from "../small-maps";
import { isRout, strengthAbove, WEAKEST_FIRST } from "./strengths";

const MAP = smallMap([18, 26], { t1: [1, 1], t2: [3, 1], s1: [5, 1], T1: [1, 9] });

test("each strength but the last has a next one up", () => {
  const above = WEAKEST_FIRST.map((strength) => strengthAbove(STRENGTHS[strength]));
  expect(above).toEqual([...WEAKEST_FIRST.slice(1), undefined]);
});

// Blue begins with 300 points of army and 300 of base.
test.each([
  ["base", 0, ["t1", "t2", "s1"], 0, true],
  ["army", 0, ["t1"], 0, true],
  ["army", 0, ["s1"], 0, false],
  ["base", 0, ["t1", "t2"], 1, false],
  ["length", 0, ["t1", "t2", "s1"], 0, false],
  ["base", 1, ["t1", "t2", "s1"], 0, false],
])(
  "a rout? By %s for side %d, with %j left and %d hits taken: %s",
  (reason, winner, ids, hits, rout) => {
    const units = Object.fromEntries(
      MAP.units.filter(({ id }) => ids.includes(id)).map((unit) => [unit.id, unit]),
    );
    const state = { result: { reason, winner }, units, bases: [hits, 0], base_hits: 2 };
    expect(isRout(state, MAP)).toBe(rout);
  },
);

import { expect, test } from "vitest";
import { msLeft, phaseOf, rowsAround, standings } from "./standings";
import { match, party } from "./test-parties";

const order = (rows: readonly { id: string }[]) => rows.map(({ id }) => id).join("");

test("the final decides the first two places, once it has been played", () => {
  const matches = [match("ab", { final: true })];
  expect(order(standings(party("abcd", { matches })))).toBe("abcd");
  const ended = standings(party("abcd", { matches, winner: "b" }));
  expect(order(ended)).toBe("bacd");
  expect(ended.map(({ place }) => place)).toEqual([1, 2, 3, 4]);
});

test.each([
  ["abcdefgh", "h", "abcdefgh"],
  ["abcdefghijk", "a", "abcdef"],
  ["abcdefghijk", "e", "abcdef"],
  ["abcdefghijk", "f", "abcefg"],
  ["abcdefghijk", "k", "abcijk"],
])("of %s, %s sees %s", (ids, own, seen) => {
  expect(order(rowsAround(standings(party(ids)), own))).toBe(seen);
});

test("the time runs by the server's clock, and only during play", () => {
  expect(msLeft(party("ab"), 15_000)).toBe(45_000);
  expect(msLeft(party("ab"), 90_000)).toBe(0);
  expect(msLeft(party("ab", { status: "paused", left_ms: 7000 }), 15_000)).toBe(7000);
  expect(msLeft(party("ab", { status: "waiting" }), 15_000)).toBe(900_000);
  expect(msLeft(party("ab", { status: "final" }), 0)).toBe(0);
});

test("a party is closing from the end of its time until there is a final", () => {
  expect(phaseOf(party("ab"), 59_999)).toBe("playing");
  expect(phaseOf(party("ab"), 60_000)).toBe("closing");
  expect(phaseOf(party("ab", { status: "final", matches: [match("ab")] }), 0)).toBe("closing");
  const matches = [match("ab", { final: true })];
  expect(phaseOf(party("ab", { status: "final", matches }), 0)).toBe("final");
});

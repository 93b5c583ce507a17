import { expect, test } from "vitest";
import { MOST_ENTRANTS } from "../generated/wire";
import { ASK_MS, retryPauseMs, viewPauseMs } from "./pace";

const LIMIT_PER_SECOND = 100;

test.each(["waiting", "playing", "paused"] as const)(
  "while a party is %s, its pages leave a fifth of the address's limit for the matches",
  (status) => {
    for (let count = 1; count <= MOST_ENTRANTS; count++) {
      const party = { status, entrants: Array(count) };
      const asks = status === "playing" ? 1000 / ASK_MS : 0;
      const players = count * (asks + 1000 / viewPauseMs(party, "waiting"));
      expect(players + 1000 / viewPauseMs(party, "showing")).toBeLessThan(0.8 * LIMIT_PER_SECOND);
    }
  },
);

test("a page that is told to slow down asks no more often than it did", () => {
  const pauses = Array.from({ length: 200 }, () => retryPauseMs(1, 429));
  expect(Math.min(...pauses)).toBeGreaterThanOrEqual(ASK_MS);
  expect(new Set(pauses).size).toBeGreaterThan(100);
  expect(retryPauseMs(50, 429)).toBeLessThanOrEqual(8000);
});

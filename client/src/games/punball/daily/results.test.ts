import { expect, test } from "vitest";
import { barsOf } from "./histogram";
import { shareText } from "./share-text";

const TRY = { date: "2027-01-31", par: 6, seat: { room: "room", token: "secret" } };

test.each([
  [{ outcome: "won", turns: 6 }, 1, "★★★ 6 turns, par 6"],
  [{ outcome: "won", turns: 8 }, 12, "★★☆ 8 turns, par 6 🔥12"],
  [{ outcome: "lost", turns: 10 }, 0, "✗ par 6"],
])("%j with a streak of %i is shared as %j", (result, streak, words) => {
  expect(shareText({ ...TRY, ...result }, streak, "LINK")).toMatch(
    new RegExp(`^Punball (Jan 31|31 Jan) ${words}\nLINK$`),
  );
});

function bars(turns: object, own?: number): string {
  return barsOf({ par: 4, turns }, 7, own)
    .map((bar) => `${bar.turns}:${bar.players}`)
    .join(" ");
}

test("there is a bar for each number of turns from par, or from a better win, to the limit", () => {
  expect(bars({})).toBe("4:0 5:0 6:0 7:0");
  expect(bars({ 3: 1, 6: 12 })).toBe("3:1 4:0 5:0 6:12 7:0");
});

test("the player's own win is shown before the server has counted it, and never twice", () => {
  expect([bars({}, 5), bars({ 5: 1 }, 5)]).toEqual(["4:0 5:1 6:0 7:0", "4:0 5:1 6:0 7:0"]);
});

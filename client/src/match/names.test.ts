import { expect, test } from "vitest";
import type { Mode } from "../generated/wire";
import { shownNames } from "./names";

test.each<[Mode, [string, string], [string, string]]>([
  ["friend", ["Ann", "Bo"], ["Ann", "Bo"]],
  ["friend", ["", "\u3164"], ["Blue", "Red"]],
  ["friend", ["\u2800", "Bo"], ["Blue", "Bo"]],
  ["bot", ["", ""], ["Blue", "The bot"]],
  ["friend", ["Blue", "Red"], ["Blue", "Red"]],
  ["friend", ["Sam", "Sam"], ["Sam (Blue)", "Sam (Red)"]],
  ["friend", ["sam", "S\u200bam"], ["sam (Blue)", "S\u200bam (Red)"]],
  ["friend", ["Red", ""], ["Red (Blue)", "Red"]],
  ["local", ["Ann", "Blue"], ["Ann", "Blue (Red)"]],
  ["bot", ["the bot", ""], ["the bot (Blue)", "The bot"]],
])("in %s mode, %j are shown as %j", (mode, names, shown) => {
  expect(shownNames({ mode, names })).toEqual(shown);
});

test("a tower of accents is cut down, and real ones are kept", () => {
  const names = [`a${"\u0301".repeat(23)}`, "Nguye\u0302\u0303n"] as const;
  expect(shownNames({ mode: "friend", names })).toEqual([`a${"\u0301".repeat(4)}`, names[1]]);
});

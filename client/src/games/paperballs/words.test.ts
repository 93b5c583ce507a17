import { expect, test } from "vitest";
import { describeOptions, summarize } from "./words";

test.each([
  [{}, "bot", ""],
  [{ size: 5, line: 5, diagonals: "all", level: "medium", first: 0 }, "bot", ""],
  [{ size: 7, first: 1 }, "bot", "7 × 7, the bot starts"],
  [{ line: 4, diagonals: "none", level: "hard" }, "bot", "line of 4, no diagonals, hard"],
  [{ level: "hard", first: 1 }, "friend", "your friend starts"],
  [{ first: 1 }, "local", "Red starts"],
])("the options %j in %s mode read %j", (options, mode, words) => {
  expect(describeOptions(options, mode)).toBe(words);
});

test("a turn is one move, or several slides when the other side had to pass", () => {
  const slide = { e: "slide", from: [0, 0], to: [1, 0] };
  const blocking = { events: [slide, { e: "pass", side: 1 }] };
  expect(summarize([{ events: [{ e: "place", at: [2, 1] }] }])).toBe("Places at column 3, row 2");
  expect(summarize([blocking])).toBe("Slides to column 2, row 1");
  expect(summarize([blocking, { events: [slide] }])).toBe("Slides 2 times running");
});

import { expect, test } from "vitest";
import { refusalWords } from "./refusals";

test("a reason is worded with its figures", () => {
  const tooFar = (reach: number) =>
    refusalWords({ code: "illegal", reason: "boat_too_far", params: { reach } });
  expect(tooFar(2)).toBe("The boat is more than 2 squares away.");
  expect(tooFar(1)).toBe("The boat is more than 1 square away.");
});

test("the protocol's own terms never reach a player", () => {
  const params = { answered: 6, current: 7 };
  const message = "That answers seq 6, and the room is at 7.";
  expect(refusalWords({ code: "stale", reason: "stale", params, message })).toBe(
    "The game had moved on, so that did not count.",
  );
});

test.each([undefined, "from_a_later_release", "constructor"])(
  "the reason %s is worded by its code",
  (reason) => {
    const refusal = { code: "illegal", reason, message: "No." };
    expect(refusalWords(refusal)).toBe("The rules do not allow that.");
  },
);

test("an unknown code offers a reload", () => {
  expect(refusalWords({ code: "from_a_later_release", message: "No." })).toContain("Reload");
});

test("a map's fault keeps its place and cause, whether or not its reason is known", () => {
  const params = { path: "units[0].at", unit: "t1", obstacle: "tree", other: "terrain[2]" };
  expect(refusalWords({ code: "bad_map", reason: "unit_overlaps", params })).toBe(
    "units[0].at: t1 overlaps the tree at terrain[2].",
  );
  const message = "par: too low.";
  expect(refusalWords({ code: "bad_map", reason: "par_too_low", message })).toBe(message);
});

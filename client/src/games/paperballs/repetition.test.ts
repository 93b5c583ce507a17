import { expect, test } from "vitest";
import { drawingSlides, isOneFromDraw } from "./repetition";

const options = { size: 4, diagonals: "none" };
const position = (board: string, turn: number) => ({
  options,
  phase: "slide",
  turn,
  board: board.split(" "),
});
const reaching = (after: object, events = [{ e: "slide" }]) => ({ after, events });

const BLOCKED = "110. 110. 00.. ....";

test("a position is one from a draw when moves have led to it twice", () => {
  const now = position(BLOCKED, 0);
  const [moved, renamed] = [reaching(now), reaching(now, [])];
  expect(isOneFromDraw(now, [moved, renamed, reaching(position(BLOCKED, 1))])).toBe(false);
  expect(isOneFromDraw(now, [moved, moved])).toBe(true);
});

test("a slide that makes the other side pass repeats a position with the same side to move", () => {
  const twice = [reaching(position(BLOCKED, 0)), reaching(position(BLOCKED, 0))];
  const slides = drawingSlides(position("11.0 110. 00.. ....", 0), twice);
  expect(slides).toEqual([{ do: "slide", from: [3, 0], to: [2, 0] }]);
});

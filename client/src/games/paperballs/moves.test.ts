import { expect, test } from "vitest";
import { boardAfter, intentOfDrop, intentOfTap, unplayedMove } from "./moves";

const options = { size: 3, diagonals: "all" };
const placing = {
  options,
  status: "playing",
  phase: "place",
  turn: 0,
  board: ["0..", "..1", "..."],
};
const sliding = { ...placing, phase: "slide", board: ["0..", "..1", "001"] };

const slide = (to: number[]) => ({ is: "move", action: { do: "slide", from: [0, 0], to } });
const mistake = (why: string) => ({ is: "mistake", why });

test.each([
  ["between two targets, nearer the second", [1, 0.55], slide([1, 1])],
  ["between two targets, nearer the first", [1, 0.45], slide([1, 0])],
  ["most of the way back", [0.52, 0], undefined],
  ["in its own cell's corner", [0.45, 0.45], undefined],
  ["off the board", [1, -0.6], undefined],
  ["two points away", [2, 0], mistake("notJoined")],
  ["on a ball", [2, 1], mistake("taken")],
])("a ball dropped %s", (_, at, intent) => {
  expect(intentOfDrop(sliding, [0, 0], [0, 0], at)).toEqual(intent);
});

test("a slip from the edge of a ball's cell into the next plays nothing", () => {
  expect(intentOfDrop(sliding, [0, 0], [0.4, 0], [0.85, 0])).toBeUndefined();
});

test("a ball that may not move says why", () => {
  expect(intentOfDrop(sliding, [2, 1], [2, 1], [2, 0])).toEqual(mistake("notYours"));
  expect(intentOfDrop(placing, [0, 0], [0, 0], [1, 0])).toEqual(mistake("stillPlacing"));
});

test("a tap places a ball, selects one, lets it go, or slides it", () => {
  expect(intentOfTap(placing, undefined, [1, 0]).action).toEqual({ do: "place", at: [1, 0] });
  expect(intentOfTap(sliding, undefined, [1, 0])).toEqual(mistake("notYours"));
  expect(intentOfTap(sliding, [0, 2], [0, 0])).toEqual({ is: "selection", spot: [0, 0] });
  expect(intentOfTap(sliding, [0, 0], [0, 0])).toEqual({ is: "selection", spot: undefined });
  expect(intentOfTap(sliding, [0, 0], [1, 0])).toEqual(slide([1, 0]));
});

test("a waiting move is drawn only until the board shows it", () => {
  const { action } = slide([1, 0]);
  const after = { ...sliding, board: boardAfter(sliding, action) };
  expect(after.board).toEqual([".0.", "..1", "001"]);
  expect(unplayedMove(sliding, action)).toBe(action);
  expect(unplayedMove(after, action)).toBeUndefined();
  expect(unplayedMove(sliding, { do: "resign" })).toBeUndefined();
});

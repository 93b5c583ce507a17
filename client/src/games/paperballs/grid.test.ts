import { expect, test } from "vitest";
import { boards, neighbours } from "../../../../tests/data/rule-tables.json";
import { gridLines, ownerOf, slidesFrom, spots } from "./grid";

test.each([
  ["none", 10],
  ["main", 12],
  ["all", 24],
])("with diagonals %s, a 5 × 5 grid is drawn as %i lines", (diagonals, count) => {
  expect(gridLines({ size: 5, diagonals })).toHaveLength(count);
});

test.each(neighbours)("size $size, diagonals $diagonals: the joins are the engine's", (row) => {
  const state = { options: row, board: [] };
  const joins = spots(row.size).map((from) =>
    slidesFrom(state, from).map(([x, y]) => y * row.size + x),
  );
  expect(joins).toEqual(row.joins);
});

test.each(boards.filter((row) => !row.canPlace))("the slides are the engine's: case %#", (row) => {
  const { options, board, turn } = row.state;
  const own = spots(options.size).filter((spot) => ownerOf(board, spot) === turn);
  const slides = own.flatMap((from) => slidesFrom(row.state, from).map((to) => [from, to]));
  expect(slides).toEqual(row.slides);
});

test("a drawn line goes from one edge of the board to the other", () => {
  const drawn = gridLines({ size: 3, diagonals: "main" }).map((ends) => ends.join(" to "));
  expect(drawn).toEqual(
    expect.arrayContaining(["0,1 to 2,1", "2,0 to 2,2", "0,0 to 2,2", "2,0 to 0,2"]),
  );
});

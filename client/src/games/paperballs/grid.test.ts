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

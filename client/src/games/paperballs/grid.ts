/** The points of a board, how they are joined, and who has a ball on each. */

import type { Diagonals, PaperballsState, Side, Spot } from "../../generated/wire";
import { tabulate } from "../../lib/lists";

export interface Grid {
  readonly size: number;
  readonly diagonals: Diagonals;
}

export function sameSpot(a: Spot | undefined, b: Spot | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

export function hasSpot(spots: readonly Spot[], spot: Spot): boolean {
  return spots.some((each) => sameSpot(each, spot));
}

export function spots(size: number): Spot[] {
  return tabulate(size * size, (index) => [index % size, Math.floor(index / size)]);
}

function joined({ size, diagonals }: Grid, [x, y]: Spot, [u, v]: Spot): boolean {
  if (Math.max(Math.abs(x - u), Math.abs(y - v)) !== 1) return false;
  if (x === u || y === v || diagonals === "all") return true;
  const onLong = (x === y && u === v) || (x + y === size - 1 && u + v === size - 1);
  return diagonals === "main" && onLong;
}

/** The two ends of each straight line to draw between joined points. */
export function gridLines(grid: Grid): [Spot, Spot][] {
  const all = spots(grid.size);
  const next = (from: Spot, [dx, dy]: Spot) =>
    all.find((to) => sameSpot(to, [from[0] + dx, from[1] + dy]) && joined(grid, from, to));
  const end = (from: Spot, direction: Spot): Spot => {
    const to = next(from, direction);
    return to ? end(to, direction) : from;
  };
  const directions: Spot[] = [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ];
  return directions.flatMap((direction) =>
    all
      .filter((from) => next(from, direction) && !next(from, [-direction[0], -direction[1]]))
      .map((from): [Spot, Spot] => [from, end(from, direction)]),
  );
}

export function ownerOf(board: readonly string[], [x, y]: Spot): Side | undefined {
  return ({ 0: 0, 1: 1 } as Record<string, Side>)[board[y]?.[x] ?? ""];
}

export function slidesFrom(state: PaperballsState, from: Spot): Spot[] {
  const { board, options } = state;
  return spots(options.size).filter(
    (to) => ownerOf(board, to) === undefined && joined(options, from, to),
  );
}

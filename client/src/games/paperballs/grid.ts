/** The points of a board, how they are joined, and the balls on them. */

import type { Diagonals, PaperballsEvent, PaperballsState, Side, Spot } from "../../generated/wire";
import type { Step } from "../../match/game-module";
import { tabulate } from "../../pencil";

export interface Grid {
  readonly size: number;
  readonly diagonals: Diagonals;
}

export interface Ball {
  /** Where it was first placed, which it keeps as it slides, and with that its creases. */
  readonly id: string;
  readonly side: Side;
  readonly at: Spot;
}

export function sameSpot(a: Spot | undefined, b: Spot | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

export function spots(size: number): Spot[] {
  return tabulate(size * size, (index) => [index % size, Math.floor(index / size)]);
}

export function joined({ size, diagonals }: Grid, [x, y]: Spot, [u, v]: Spot): boolean {
  if (Math.max(Math.abs(x - u), Math.abs(y - v)) !== 1) return false;
  if (x === u || y === v || diagonals === "all") return true;
  const onLong = (x === y && u === v) || (x + y === size - 1 && u + v === size - 1);
  return diagonals === "main" && onLong;
}

/** Every line of joins, from end to end. */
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

export function eventsOf(step: Step<PaperballsState> | undefined): readonly PaperballsEvent[] {
  return (step?.events ?? []) as PaperballsEvent[];
}

export function ballsOn(
  board: readonly string[],
  steps: readonly Step<PaperballsState>[] = [],
): Ball[] {
  const ids = new Map<string, string>();
  for (const [index, event] of steps.flatMap(eventsOf).entries()) {
    if (event.e === "place") ids.set(`${event.at}`, `${event.at} ${index}`);
    if (event.e === "slide") ids.set(`${event.to}`, ids.get(`${event.from}`) ?? `${index}`);
  }
  return spots(board.length)
    .flatMap((at) => {
      const side = ownerOf(board, at);
      return side === undefined ? [] : [{ id: ids.get(`${at}`) ?? `${at}`, side, at }];
    })
    .sort((a, b) => a.id.localeCompare(b.id));
}

export function ballsLeft({ board, options }: PaperballsState, side: Side): number {
  return options.size - ballsOn(board).filter((ball) => ball.side === side).length;
}

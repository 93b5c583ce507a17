/** The balls on a board, each with an identity that lasts as it slides. */

import type { PaperballsEvent, PaperballsState, Side } from "../../generated/wire";
import type { Point } from "../../geometry/points";
import type { Step } from "../../match/match";
import { ownerOf, spots } from "./grid";

export interface Ball {
  /** Made from where it was first placed, and kept as it slides. It seeds the ball's creases. */
  readonly id: string;
  readonly side: Side;
  readonly at: Point;
  /** How it is drawn while the player handles it, as CSS classes. */
  readonly pose?: "lifted" | "lifted dragged" | "waiting";
}

/** The game's own events, and so not a timeout. */
export function eventsOf(step: Step<PaperballsState> | undefined): readonly PaperballsEvent[] {
  return (step?.events ?? []).filter(({ e }) => e !== "timeout") as PaperballsEvent[];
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

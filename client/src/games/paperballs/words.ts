/** The sentences that describe a game of Paperballs. */

import {
  MOST_SLIDES,
  type Mode,
  type PaperballsOptions,
  type PaperballsState,
  REPETITIONS_TO_DRAW,
  type Spot,
} from "../../generated/wire";
import type { OwnReason } from "../../match/game-module";
import type { Step } from "../../match/match";
import { listed, m } from "../../messages";
import { eventsOf } from "./balls";
import { withDefaults } from "./options";

export function caption({ options, mode }: PaperballsState): string {
  const words = m.paperballs.options;
  return listed([
    words.size(options),
    options.line < options.size && words.line(options),
    mode === "bot" && words.level(options),
  ]);
}

export function describeOptions(chosen: Partial<PaperballsOptions>, mode: Mode): string {
  const [options, usual, words] = [withDefaults(chosen), withDefaults({}), m.paperballs.options];
  return listed([
    options.size !== usual.size && words.size(options),
    options.line < options.size && words.line(options),
    options.diagonals !== usual.diagonals && words.diagonals(options),
    mode === "bot" && options.level !== usual.level && words.level(options),
    options.first !== usual.first && words.secondStarts({ mode }),
  ]);
}

export function explain(reason: OwnReason<PaperballsState>): string {
  const { ending } = m.paperballs;
  switch (reason) {
    case "line":
      return ending.line();
    case "repetition":
      return ending.repetition({ times: REPETITIONS_TO_DRAW });
    case "length":
      return ending.length({ count: MOST_SLIDES });
  }
}

/** A point as players count it, from 1. */
export function counted([x, y]: Spot): { column: number; row: number } {
  return { column: x + 1, row: y + 1 };
}

/** A side has several steps in one turn only when the other had to pass. */
export function summarize(steps: readonly Step<PaperballsState>[]): string {
  const moves = steps.flatMap(eventsOf).filter((event) => event.e !== "pass");
  const [move, words] = [moves[0], m.paperballs.turn];
  if (!move) return "";
  if (moves.length > 1) return words.several({ count: moves.length });
  return move.e === "place" ? words.place(counted(move.at)) : words.slide(counted(move.to));
}

export function describe(step: Step<PaperballsState>, names: readonly [string, string]): string {
  const [name, words] = [names[step.before.turn], m.paperballs.step];
  const told = eventsOf(step).map((event) => {
    if (event.e === "place") return words.place({ name, ...counted(event.at) });
    if (event.e === "pass") return words.pass({ name: names[event.side] });
    const { column: fromColumn, row: fromRow } = counted(event.from);
    return words.slide({ name, fromColumn, fromRow, ...counted(event.to) });
  });
  return told.join(" ");
}

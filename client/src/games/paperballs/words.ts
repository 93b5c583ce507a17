/** The sentences that describe a game of Paperballs. */

import { MOST_SLIDES, type PaperballsState, type Spot } from "../../generated/wire";
import type { OwnReason } from "../../match/game-module";
import type { Step } from "../../match/match";
import { eventsOf } from "./balls";

export function caption({ options: { size, line, level }, mode }: PaperballsState): string {
  const parts = [`${size} × ${size}`, line < size && `line of ${line}`, mode === "bot" && level];
  return parts.filter(Boolean).join(", ");
}

export function explain(reason: OwnReason<PaperballsState>): string {
  switch (reason) {
    case "line":
      return "The line is complete.";
    case "repetition":
      return "The same position stood three times.";
    case "length":
      return `Nobody made a line in ${MOST_SLIDES} slides.`;
  }
}

export function spotName([column, row]: Spot): string {
  return `column ${column + 1}, row ${row + 1}`;
}

export function describe(step: Step<PaperballsState>, names: readonly [string, string]): string {
  const who = names[step.before.turn];
  const told = eventsOf(step).map((event) => {
    if (event.e === "place") return `${who} places a ball at ${spotName(event.at)}.`;
    if (event.e === "pass") return `${names[event.side]} cannot move, and passes.`;
    return `${who} slides from ${spotName(event.from)} to ${spotName(event.to)}.`;
  });
  return told.join(" ");
}

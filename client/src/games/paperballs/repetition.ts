/** How near a game is to a draw by repetition, for a warning. The server decides the draw. */

import { type PaperballsState, REPETITIONS_TO_DRAW, type Slide } from "../../generated/wire";
import type { Step } from "../../match/match";
import { otherSide } from "../../match/state";
import { ownerOf, slidesFrom, spots } from "./grid";
import { boardAfter } from "./moves";

type Steps = readonly Step<PaperballsState>[];

/** Whether this board and turn would draw the game if they came up once more. */
export function isOneFromDraw({ board, turn }: PaperballsState, steps: Steps): boolean {
  // A step with no events, such as a change of name, is not another occurrence.
  const occurrences = steps.filter(
    ({ after, events }) => events.length && after.turn === turn && `${after.board}` === `${board}`,
  );
  return occurrences.length >= REPETITIONS_TO_DRAW - 1;
}

/** The slides by which the side to move would draw the game. */
export function drawingSlides(state: PaperballsState, steps: Steps): Slide[] {
  if (state.phase !== "slide") return [];
  return legalSlides(state).filter((slide) => {
    const next = { ...state, board: boardAfter(state, slide), turn: otherSide(state.turn) };
    const passes = !legalSlides(next).length;
    return isOneFromDraw(passes ? { ...next, turn: state.turn } : next, steps);
  });
}

function legalSlides(state: PaperballsState): Slide[] {
  return spots(state.options.size)
    .filter((spot) => ownerOf(state.board, spot) === state.turn)
    .flatMap((from) => slidesFrom(state, from).map((to): Slide => ({ do: "slide", from, to })));
}

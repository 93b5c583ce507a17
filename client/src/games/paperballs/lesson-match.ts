/** The end of a small game, played on the page alone: the player blocks a row, then slides to win. */

import { batch, signal } from "@preact/signals";
import type { PaperballsAction, PaperballsState, Spot } from "../../generated/wire";
import { deepEqual } from "../../lib/deep-equal";
import type { ActionResult, Match, Step } from "../../match/match";
import { otherSide } from "../../match/state";
import { m } from "../../messages";
import { boardAfter } from "./moves";

export const BLOCKING_POINT: Spot = [2, 0];
const WINNING_SLIDE: PaperballsAction = { do: "slide", from: [1, 1], to: [2, 1] };
const WINNING_LINE: Spot[] = [BLOCKING_POINT, [2, 1], [2, 2]];

const OPENING: PaperballsState = {
  game: "paperballs",
  // The view pauses before a bot's answer, so that it can be seen.
  mode: "bot",
  names: ["", ""],
  status: "playing",
  turn: 0,
  options: { size: 3, diagonals: "none", line: 3, level: "easy", first: 0 },
  phase: "place",
  board: ["11.", ".0.", "..0"],
  slides: 0,
};

/** A match that takes the lesson's two moves, and refuses any other with a hint. */
export function lessonMatch(): Match<PaperballsState> {
  const state = signal(OPENING);
  const steps = signal<readonly Step<PaperballsState>[]>([]);

  function play(move: PaperballsAction, changes: Partial<PaperballsState> = {}) {
    const before = state.value;
    const [by, seq, events] = [before.turn, steps.value.length + 1, [{ ...move, e: move.do }]];
    state.value = { ...before, board: boardAfter(before, move), turn: otherSide(by), ...changes };
    const step = { seq, before, after: state.value, events, by, own: false, fresh: true };
    steps.value = [...steps.value, step];
  }

  function answer(action: unknown): ActionResult {
    if (deepEqual(action, { do: "place", at: BLOCKING_POINT })) {
      play({ do: "place", at: BLOCKING_POINT });
      play({ do: "place", at: [0, 2] }, { phase: "slide" });
    } else if (deepEqual(action, WINNING_SLIDE)) {
      const result = { reason: "line", winner: 0, line: WINNING_LINE } as const;
      play(WINNING_SLIDE, { status: "over", result });
    } else {
      const { misplaced, noLine } = m.paperballs.lesson;
      const message = state.value.phase === "place" ? misplaced() : noLine();
      return { ok: false, code: "illegal", message };
    }
    return { ok: true };
  }

  return {
    state,
    steps,
    sides: signal([0]),
    ready: signal(true),
    hasHistory: signal(true),
    waiting: signal([]),
    pending: signal(undefined),
    aiming: signal(undefined),
    presence: signal({ t: "presence", online: [true, true], watchers: 0 }),
    map: undefined,
    press() {},
    aim() {},
    cancel() {},
    act: async (action) => batch(() => answer(action)),
  };
}

/** The player's turn, for pointer and keyboard alike: what is selected, and what went wrong. */

import { useState } from "preact/hooks";
import type { PaperballsAction, PaperballsState, Spot } from "../../generated/wire";
import { type Match, refusalToShow } from "../../match/match";
import type { Playback } from "../../match/playback";
import { isTurnOf } from "../../match/state";
import { m } from "../../messages";
import { play } from "../../sound/sounds";
import { announce } from "../../ui";
import { type Intent, intentOfTap, unplayedMove } from "./moves";

export interface Turn {
  /** The state that is on the screen. */
  readonly state: PaperballsState;
  /** This page plays the side to move. */
  readonly isOurs: boolean;
  /** It is also up to date, and is waiting for no answer and no animation. */
  readonly canAct: boolean;
  /** Changes whenever a tap on the board would mean something else. */
  readonly scene: string;
  readonly selected?: Spot;
  /** Why the last attempt played nothing. */
  readonly refusal?: string;
  /** The move that was made and has no answer yet. */
  readonly waiting?: PaperballsAction;
  carryOut(intent: Intent): void;
  /** A tap or Enter on a point, or beside the board. During the bot's pause it only ends that. */
  pick(spot: Spot | undefined): void;
}

function positionOf({ board, turn, status, slides }: PaperballsState): string {
  return `${board} ${turn} ${status} ${slides}`;
}

export function useTurn(match: Match<PaperballsState>, playback: Playback<PaperballsState>): Turn {
  const state = playback.state.value;
  const position = positionOf(state);
  // A selection and a refusal go with their position. They are dropped, not only hidden, since a
  // rematch can bring the same position back.
  const [held, setHeld] = useState<{ position: string; selected?: Spot; refusal?: string }>();
  if (held && held.position !== position && !playback.playing.value) setHeld(undefined);
  const { selected, refusal } = held?.position === position ? held : {};

  const isOurs = isTurnOf(match.sides.value, state);
  const canAct = isOurs && match.ready.value && !match.pending.value && !playback.playing.value;

  function refuse(words: string, stillSelected?: Spot) {
    play("refused");
    announce(words);
    setHeld({ position: positionOf(match.state.peek()), selected: stillSelected, refusal: words });
  }

  async function carryOut(intent: Intent) {
    if (intent.is === "mistake") return refuse(m.paperballs.wrong[intent.why](), selected);
    if (intent.is === "selection") return setHeld({ position, selected: intent.spot });
    setHeld(undefined);
    const refusal = refusalToShow(await match.act(intent.action));
    if (refusal) refuse(refusal);
  }

  function pick(spot: Spot | undefined) {
    if (!canAct) playback.skip();
    else carryOut(spot ? intentOfTap(state, selected, spot) : { is: "selection", spot });
  }

  const waiting = isOurs ? unplayedMove(state, match.pending.value) : undefined;
  const scene = `${position} ${canAct}`;
  return { state, isOurs, canAct, scene, selected, refusal, waiting, carryOut, pick };
}

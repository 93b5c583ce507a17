/** The sentences that say whose turn it is, who won and why. */

import type { ComponentChildren } from "preact";
import type { Side, State } from "../generated/wire";
import type { Game } from "../match/game-module";
import { shownNames } from "../match/names";
import { otherSide, ownSide } from "../match/state";
import { m, Name, rich } from "../messages";

/** A sentence as plain text, and for the screen, where the name in it is set apart. */
export interface Sentence {
  readonly text: string;
  readonly markup: ComponentChildren;
}

export function plain(text: string): Sentence {
  return { text, markup: text };
}

export function naming(message: (values: { name: string }) => string, name: string): Sentence {
  return { text: message({ name }), markup: rich(message, { name: <Name>{name}</Name> }) };
}

export function headline(state: State, sides: readonly Side[]): Sentence {
  const [names, you, words] = [shownNames(state), ownSide(sides), m.room.headline];
  if (state.status === "waiting") return plain(words.waiting());
  if (state.status === "playing") {
    if (state.turn !== you) return naming(words.theirTurn, names[state.turn]);
    // A made-up name is long, and means little to its bearer.
    const named = state.names[you] && state.mode !== "paired";
    return named ? naming(words.yourTurnNamed, names[you]) : plain(words.yourTurn());
  }
  const winner = state.result?.winner;
  if (state.mode === "solo") return plain(winner === 0 ? words.solved() : words.notSolved());
  if (state.result?.reason === "abandoned") return plain(words.abandoned());
  if (winner === undefined) return plain(words.draw());
  return winner === you ? plain(words.youWin()) : naming(words.theyWin, names[winner]);
}

export function endReason(game: Game, state: State, sides: readonly Side[]): Sentence {
  const { reason = "resign", winner = 0 } = state.result ?? {};
  if (state.mode === "solo" && reason === "resign") return plain(m.room.resign.gaveUp());
  if (reason === "abandoned") {
    return plain(state.unjoined ? m.room.ending.unjoined() : m.room.ending.abandoned());
  }
  const explain = ({ name }: { name: string }) => game.explain(reason, name, state);
  const loser = shownNames(state)[otherSide(winner)];
  // A stranger may never have been shown the name that was made up for them.
  if (state.mode === "paired" && sides.includes(otherSide(winner))) {
    if (reason === "time") return plain(m.room.timeout.yours());
    if (reason === "resign") return plain(m.room.resign.yours());
  }
  if (reason === "time") return naming(m.room.ending.time, loser);
  return naming(reason === "resign" ? m.room.resign.reason : explain, loser);
}

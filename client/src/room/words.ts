/** The sentences that say whose turn it is, who won and why. */

import type { Side, State } from "../generated/wire";
import type { Game } from "../match/game-module";
import { shownNames } from "../match/names";
import { ownSide } from "../match/state";

export function headline(state: State, sides: readonly Side[]): string {
  const [names, you] = [shownNames(state), ownSide(sides)];
  if (state.status === "waiting") return "Waiting for a friend";
  if (state.status === "playing") {
    if (state.turn !== you) return `${names[state.turn]}’s turn`;
    return state.names[you] ? `Your turn, ${names[you]}` : "Your turn";
  }
  const winner = state.result?.winner;
  if (winner === undefined) return "A draw";
  return winner === you ? "You win!" : `${names[winner]} wins!`;
}

export function endReason(game: Game, state: State): string {
  const { reason = "resign", winner } = state.result ?? {};
  const loser = shownNames(state)[winner ? 0 : 1];
  return reason === "resign" ? `${loser} resigned.` : game.explain(reason, loser);
}

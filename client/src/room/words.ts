/** Where a match stands, in words. */

import type { Game } from "../games/registry";
import type { Side, State } from "../generated/wire";
import { shownNames } from "../match/names";

/** The side that this page alone plays, and so is "you". */
export function ownSide(sides: readonly Side[]): Side | undefined {
  return sides.length === 1 ? sides[0] : undefined;
}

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

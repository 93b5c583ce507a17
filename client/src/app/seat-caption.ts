import { gameOf } from "../games/registry";
import type { State } from "../generated/wire";
import { shownNames } from "../match/names";

/** How a room is named in the home page's list of unfinished games. It is stored with the seat. */
export function seatCaption(state: State): string {
  const game = gameOf(state);
  const who = state.mode === "bot" ? "" : `, ${shownNames(state).join(" v ")}`;
  return `${game?.title}: ${game?.caption(state)}${who}`;
}

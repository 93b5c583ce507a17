/** What to say of the actions that have been sent and not yet answered. */

import type { Action, Rematch } from "../generated/wire";
import type { Game } from "../match/game-module";
import { m } from "../messages";

/** A notice has room to name this many. */
const MOST_NAMED = 2;

type Namer = Pick<Game, "nameAction">;

export function waitingWords(game: Namer, waiting: readonly Action[]): string[] {
  const names = [...new Set(waiting.map((action) => nameOf(game, action)))];
  const named = names.slice(0, MOST_NAMED).map((action) => m.room.notice.onItsWay({ action }));
  const count = names.length - named.length;
  return count ? [...named, m.room.notice.moreOnTheirWay({ count })] : named;
}

function nameOf(game: Namer, action: Action): string {
  switch (action.do) {
    case "resign":
      return m.room.action.resign();
    case "abandon":
      return m.room.action.abandon();
    case "rematch":
      return (action as Rematch).withdraw ? m.room.action.withdraw() : m.room.action.rematch();
    case "name":
      return m.room.action.name();
    default:
      return game.nameAction(action);
  }
}

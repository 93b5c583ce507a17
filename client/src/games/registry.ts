/** Every game that the page can show. */

import type { State } from "../generated/wire";
import type { Game } from "../match/game-module";
import { gameNameOf } from "../match/state";

/** In the home page's order. Each is the name of a folder here, and of a game on the server. */
const NAMES = ["punball", "paperballs"];

/** Each `index.ts` checks its own type. A game is only ever handed its own states. */
const modules = import.meta.glob<Game>("./*/index.ts", { eager: true, import: "default" });

export const GAMES: ReadonlyMap<string, Game> = new Map(
  NAMES.map((name) => {
    const game = modules[`./${name}/index.ts`];
    if (!game) throw new TypeError(`games/${name}/index.ts is missing.`);
    return [name, game];
  }),
);

/** Undefined for a game that is newer than this page. */
export function gameOf(state: State): Game | undefined {
  return GAMES.get(gameNameOf(state));
}

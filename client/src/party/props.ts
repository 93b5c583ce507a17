import type { Party } from "../generated/wire";
import type { Game } from "../match/game-module";
import type { PartyFeed } from "./feed";

/** What every screen of an open party is given. */
export interface PartyProps {
  readonly feed: PartyFeed;
  /** The feed's latest view. */
  readonly party: Party;
  readonly game: Game;
}

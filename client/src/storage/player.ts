/** What this browser remembers of its player. */

import type { RoomOptions } from "../match/game-module";
import { stored } from "./stored-signal";

export const playerName = stored("name", "");

/** The practice sheet has been finished, skipped or turned down. */
export const practised = stored("practised", false);

/** The options last chosen, by game. */
export const lastOptions = stored<Readonly<Record<string, RoomOptions>>>("options", {});

/** The ranked runs played here, oldest first. */
export const ownRuns = stored<readonly string[]>("runs", [], (value) => Array.isArray(value));

/** What this browser remembers of its player. */

import type { RoomOptions } from "../match/game-module";
import { storedSignal } from "./stored-signal";

export const playerName = storedSignal("name", "");

/** The practice sheet has been finished, skipped or turned down. */
export const practised = storedSignal("practised", false);

/** The options last chosen, by game. */
export const lastOptions = storedSignal<Readonly<Record<string, RoomOptions>>>("options", {});

/** The ranked runs played here, oldest first. */
export const ownRuns = storedSignal<readonly string[]>("runs", [], (value) => Array.isArray(value));

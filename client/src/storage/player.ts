/** What this browser remembers of its player. */

import type { NewRoom } from "../generated/wire";
import { storedSignal } from "./stored-signal";

export const playerName = storedSignal("name", "");

/** The options last chosen, by game. */
export const lastOptions = storedSignal<Readonly<Record<string, NewRoom["options"]>>>(
  "options",
  {},
);

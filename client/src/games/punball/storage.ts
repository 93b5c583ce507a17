/** What this browser remembers of Punball. */

import { storedSignal } from "../../storage/stored-signal";

/** The player has finished or skipped the practice lessons. */
export const practised = storedSignal("practised", false);

/** The ranked runs played here, oldest first. */
export const ownRuns = storedSignal<readonly string[]>("runs", [], (value) => Array.isArray(value));

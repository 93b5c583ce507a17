/** What this browser remembers of Punball. */

import type { MapFile } from "../../generated/wire";
import { storedSignal } from "../../storage/stored-signal";

/** The player has finished or skipped the practice lessons. */
export const practised = storedSignal("practised", false);

/** How many lessons were passed in a practice that was left halfway. */
export const lessonsPassed = storedSignal("lessonsPassed", 0, (count): count is number =>
  Number.isInteger(count),
);

/** The player has finished or skipped the invitation's lesson, or has taken a turn anywhere. */
export const taught = storedSignal("taught/punball", false);

/** The ranked runs played here, oldest first. */
export const ownRuns = storedSignal<readonly string[]>("runs", [], (value) => Array.isArray(value));

/** The map file last loaded on the set-up page. It is no larger than `LARGEST_FILE`. */
export const ownMap = storedSignal<MapFile | undefined>(
  "ownMap",
  undefined,
  (map): map is MapFile => Array.isArray((map as Partial<MapFile> | null | undefined)?.terrain),
);

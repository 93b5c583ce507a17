/** Unless a sheet is chosen, skirmishes go round all of them, so that the next is not the last. */

import type { RoomOptions } from "../../../match/game-module";
import { storedSignal } from "../../../storage/stored-signal";
import { isSkirmishSheet, SKIRMISHES } from "../map-names";

/** The sheet of the last skirmish that this browser began. */
const lastSkirmish = storedSignal("lastSkirmish", "");

/** After any other map comes the first sheet. */
export function skirmishAfter(id: string): string {
  return SKIRMISHES[(SKIRMISHES as readonly string[]).indexOf(id) + 1] ?? SKIRMISHES[0];
}

export function nextSkirmish(): string {
  return skirmishAfter(lastSkirmish.value);
}

/** Call with the options of each room that is made. */
export function noteStarted({ map }: RoomOptions): void {
  if (typeof map === "string" && isSkirmishSheet(map)) lastSkirmish.value = map;
}

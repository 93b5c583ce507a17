import type { Timing } from "../../../generated/wire";
import { lastOptions } from "../../../storage/player";
import { withDefaults } from "../rules/options";

/** The timing that the player last chose for Punball. Reads a signal. */
export function chosenTiming(): Timing {
  return withDefaults(lastOptions.value.punball ?? {}).timing;
}

export function chooseTiming(timing: Timing): void {
  lastOptions.value = { ...lastOptions.value, punball: { ...lastOptions.value.punball, timing } };
}

import { storedSignal } from "../storage/stored-signal";

/** Silences sound and vibration alike. */
export const muted = storedSignal("muted", false);

export function toggleMute(): void {
  muted.value = !muted.value;
}

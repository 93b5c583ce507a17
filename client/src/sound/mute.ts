import { storedSignal } from "../storage/stored-signal";

/** Silences sound and vibration alike. */
export const muted = storedSignal("muted", false);

export function toggleMute(): void {
  muted.value = !muted.value;
  // An iPhone's silent switch mutes the page, as it should in a classroom. But someone who turns
  // the sound on wants to hear it, so until the page is closed it plays as a video's would.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = muted.value ? "auto" : "playback";
}

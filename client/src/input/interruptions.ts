import { isDialogOpen } from "./focus";

/**
 * Calls `cancel` whenever something takes the player's attention, or moves the game under their
 * hand. It ends a held key and a held pointer alike.
 */
export function listenToInterruptions(cancel: () => void, signal: AbortSignal): void {
  for (const type of ["blur", "visibilitychange", "pagehide", "orientationchange"]) {
    addEventListener(type, cancel, { signal });
  }
  screen.orientation?.addEventListener("change", cancel, { signal });
  // A dialog takes the focus as it opens.
  addEventListener("focusin", () => isDialogOpen() && cancel(), { signal });
  signal.addEventListener("abort", cancel);
}

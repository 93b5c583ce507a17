import { stored } from "../storage/stored-signal";

/** Silences sound and vibration alike. */
export const muted = stored("muted", false);

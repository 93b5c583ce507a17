import { stored } from "../storage";

/** Silences sound and vibration alike. */
export const muted = stored("muted", false);

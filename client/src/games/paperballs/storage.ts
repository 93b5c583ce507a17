import { storedSignal } from "../../storage/stored-signal";

/** The player has finished or skipped the lesson, or has made a move in a match. */
export const taught = storedSignal("taught/paperballs", false);

/** What this browser remembers of its player. */

import type { Mode, NewRoom } from "../generated/wire";
import { storedSignal } from "./stored-signal";

/** Control characters, broken Unicode, line breaks, and overrides of the writing direction. */
const REFUSED_IN_NAMES = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** The name without the characters that the server refuses. They come unseen, with pasted text. */
export function cleanName(name: string): string {
  return name.replace(REFUSED_IN_NAMES, "");
}

/** It is sent with every new game, so it never holds a character that the server refuses. */
export const playerName = storedSignal(
  "name",
  "",
  (name): name is string => typeof name === "string" && name === cleanName(name),
);

/** The options last chosen, by game. */
export const lastOptions = storedSignal<Readonly<Record<string, NewRoom["options"]>>>(
  "options",
  {},
);

/** The mode last started from the set-up page, by game. */
export const lastModes = storedSignal<Readonly<Record<string, Mode>>>("modes", {});

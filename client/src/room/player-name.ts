/** Giving the remembered name to a server that may block it. */

import { signal } from "@preact/signals";
import type { ApiError } from "../api/http";
import { playerName } from "../storage/player";

/** The name field that is on the screen, if one is. A refused name stays in it, and nowhere else. */
export const nameField = signal<{ readonly refused?: string } | undefined>(undefined);

export function refuseName(name: string): void {
  if (playerName.peek().trim() !== name.trim()) return;
  if (nameField.peek()) nameField.value = { refused: playerName.peek() };
  playerName.value = "";
}

/**
 * Makes a request that gives the player's name. If the name is blocked, its field says so, and this
 * rejects with no message of its own. With no field to mend it in, the request goes again unnamed.
 */
export async function withPlayerName<T>(send: (name: string) => Promise<T>): Promise<T> {
  const name = nameField.peek()?.refused ?? playerName.peek();
  try {
    return await send(name);
  } catch (error) {
    if ((error as ApiError).reason !== "name_blocked") throw error;
    refuseName(name);
    if (!nameField.peek()) return send("");
    // A new value, so that the field comes into view at a second refusal too.
    nameField.value = { ...nameField.peek() };
    throw new Error("");
  }
}

/** The parties that this browser has joined or hosts. */

import { Collection } from "../storage/collection";
import { backUpInHistory } from "../storage/history-backup";

const MOST_KEPT = 20;
const LIFE_MS = 24 * 3600 * 1000;

export interface HeldParty {
  readonly code: string;
  /** When it was made or joined, in Unix ms by the device's clock. */
  readonly at: number;
  readonly hostToken?: string;
  /** The player's token. It is stored before it is sent, so a lost answer costs no place. */
  readonly token?: string;
  /** The player's id, once the server has taken the token. */
  readonly entrant?: string;
  /** The player is sitting out, so no tab asks for a match. */
  readonly resting?: boolean;
  /** The player has seen the podium, or been told of their removal. */
  readonly done?: boolean;
}

function isHeldParty(value: unknown): value is HeldParty {
  const held = value as Partial<HeldParty> | null | undefined;
  return typeof held?.code === "string" && typeof held.at === "number";
}

export const partyRecords = new Collection("party", isHeldParty);
backUpInHistory("unsavedParties", [partyRecords]);

export function holdParty(code: string, fields: Partial<HeldParty>): void {
  partyRecords.update(code, (stored) => ({ code, at: Date.now(), ...stored, ...fields }));
  partyRecords.trim(MOST_KEPT, (held) => held.at);
}

/** The latest party that is worth going back to. Reads a signal. */
export function currentParty(): HeldParty | undefined {
  return partyRecords
    .all()
    .filter((held) => (held.entrant || held.hostToken) && !held.done)
    .filter((held) => Date.now() - held.at < LIFE_MS)
    .sort((a, b) => b.at - a.at)[0];
}

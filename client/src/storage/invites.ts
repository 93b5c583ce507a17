/** The invites that this browser has opened, each kept until it has been used. */

import { randomId } from "../lib/ids";
import { Collection } from "./collection";

/** Beyond this many rooms, the invite that was opened longest ago is dropped. */
export const MOST_INVITES = 50;
const MOST_CODES = 3;

export interface Invite {
  readonly room: string;
  /**
   * What followed `invite=` in each link to the room, newest first. Only the server can tell a
   * damaged one from the true one, so a later link does not replace an earlier.
   */
  readonly codes: readonly string[];
  /** Every tab joins with this token, so a second Join repeats the first and cannot rival it. */
  readonly token: string;
  /** A join was sent. The server may have given the seat even if its answer was lost. */
  readonly asked?: boolean;
  /** When it was last opened, in Unix ms by the device's clock. It only puts invites in order. */
  readonly at: number;
}

function isInvite(value: unknown): value is Invite {
  const invite = value as Partial<Invite> | null | undefined;
  return (
    typeof invite?.room === "string" &&
    Array.isArray(invite.codes) &&
    typeof invite.token === "string" &&
    typeof invite.at === "number"
  );
}

export const inviteRecords = new Collection("invite", isInvite);

/** Reads a signal. */
export function heldInvite(room: string): Invite | undefined {
  return inviteRecords.get(room);
}

export function keepInvite(room: string, code: string): void {
  inviteRecords.update(room, (stored) => {
    const codes = [...new Set([code, ...(stored?.codes ?? [])])].slice(0, MOST_CODES);
    return { token: randomId(), ...stored, room, codes, at: Date.now() };
  });
  // An invite that was asked for may be a seat, so it is the last to go.
  inviteRecords.trim(MOST_INVITES, ({ asked, at }) => (asked ? Number.MAX_VALUE : at));
}

/** Returns the invite to join with, if it is still held. */
export function markAsked(room: string): Invite | undefined {
  return inviteRecords.update(room, (stored) => stored && { ...stored, asked: true });
}

export function forgetInvite(room: string): void {
  inviteRecords.delete(room);
}

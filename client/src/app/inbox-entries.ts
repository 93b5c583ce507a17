/** What each held room asks of the player, and so where it stands in the inbox. */

import { type Action, type Side, STALLED_MS, type State } from "../generated/wire";
import { isRematchOffered } from "../match/state";
import { mayAbandon } from "../room/abandon";
import type { KnownPosition } from "../storage/positions";
import type { Seat } from "../storage/seats";

/**
 * The most pressing has the least rank. A game that waits only for the player (`ownPace`) ranks
 * with those that wait for a friend, or else a few forgotten games against the bot would bury them.
 */
const RANKS = {
  undelivered: 0,
  yourTurn: 1,
  result: 2,
  offer: 3,
  asked: 4,
  sending: 5,
  ownPace: 6,
  inviting: 6,
  other: 6,
  finished: 7,
} as const;

export type EntryKind = keyof typeof RANKS;

/** All that this browser knows of one room. */
export interface HeldRoom {
  readonly seat: Seat;
  /** Undefined until the server has been asked, if none is stored. */
  readonly position?: KnownPosition;
  readonly waiting: readonly Action[];
  /** An action was refused while the player was elsewhere. */
  readonly undelivered: boolean;
}

export interface InboxEntry extends HeldRoom {
  readonly kind: EntryKind;
  /** The player has hidden it, and nothing has happened since. */
  readonly dismissed: boolean;
}

export function inboxEntries(rooms: readonly HeldRoom[]): InboxEntry[] {
  return rooms
    .map((room) => ({ ...room, kind: kindOf(room), dismissed: isDismissed(room) }))
    .sort((a, b) => RANKS[a.kind] - RANKS[b.kind] || due(a) - due(b) || lastUse(b) - lastUse(a));
}

/** Whether an entry is left out of the list until the player asks for all. */
export function isPutAway({ kind, dismissed }: InboxEntry): boolean {
  return dismissed || kind === "finished";
}

export function lastUse({ seat, position }: HeldRoom): number {
  return position?.changedAt ?? seat.at;
}

/** When the player's own turn runs out. */
function due({ kind, position }: InboxEntry): number {
  return (kind === "yourTurn" && position?.state.deadline) || Number.MAX_SAFE_INTEGER;
}

function kindOf({ seat, position, waiting, undelivered }: HeldRoom): EntryKind {
  if (undelivered) return "undelivered";
  if (waiting.length) return "sending";
  if (!position) return seat.over ? "finished" : "other";
  const { state, seq } = position;
  if (state.status === "waiting") return "inviting";
  if (state.status === "over") {
    if (state.rematch?.[seat.side]) return "asked";
    if (!hasSeen(seat, seq) && !abandonedBy(state, seat.side)) return "result";
    return isRematchOffered(state, seat.side) ? "offer" : "finished";
  }
  if (state.mode === "local" || state.mode === "solo") return "ownPace";
  if (state.turn !== seat.side) return "other";
  return state.mode === "bot" ? "ownPace" : "yourTurn";
}

/** Only the host can abandon an invitation, and only the side that waits a game under way. */
function abandonedBy({ result, unjoined, turn }: State, side: Side): boolean {
  return result?.reason === "abandoned" && (!!unjoined || turn !== side);
}

/** Whether the player has waited so long, for a guest or for a move, that they may end the game. */
export function isStalled({ seat, position, waiting }: HeldRoom): boolean {
  if (!position || waiting.length || !mayAbandon(position.state, seat.side)) return false;
  return Date.now() - position.changedAt >= STALLED_MS;
}

/** The first release kept no `seenSeq`, only whether it had seen the match end. */
function hasSeen({ seenSeq, over }: Seat, seq: number): boolean {
  return seenSeq === undefined ? !!over : seenSeq >= seq;
}

function isDismissed({ seat: { dismissedSeq }, position, undelivered }: HeldRoom): boolean {
  if (dismissedSeq === undefined || undelivered) return false;
  return !position || position.seq === dismissedSeq;
}

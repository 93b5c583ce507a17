/** Actions that wait for the server's answer, and those whose refusal the player has yet to see. */

import type { Action, Refused } from "../generated/wire";
import { randomId } from "../lib/ids";
import { Collection } from "./collection";
import type { SeatKey } from "./seats";

/** A seat takes no more actions while this many wait. */
export const MOST_WAITING = 20;

/** Why an action was refused. `message` is in the page's words. */
export type Refusal = Pick<Refused, "code" | "message">;

export interface QueuedAction {
  /** The server commits an id only once, however many tabs send it. */
  readonly id: string;
  /** Of the position in which the player chose the action. */
  readonly seq: number;
  readonly action: Action;
  /** Rises along a seat's queue. */
  readonly order: number;
  /** How many actions were already waiting when the player chose this one. */
  readonly ahead: number;
}

export interface StoredAction extends QueuedAction, SeatKey {
  /** Set if the action was finally refused, and the player has yet to be told. */
  readonly refusal?: Refusal;
}

function isStoredAction(value: unknown): value is StoredAction {
  const stored = value as Partial<StoredAction> | null | undefined;
  return (
    typeof stored?.id === "string" &&
    typeof stored.room === "string" &&
    typeof stored.action?.do === "string" &&
    [stored.side, stored.seq, stored.order, stored.ahead].every(Number.isInteger)
  );
}

export const actionRecords = new Collection("action", isStoredAction);

function actionsOf(seat: SeatKey): StoredAction[] {
  return actionRecords
    .all()
    .filter(({ room, side }) => room === seat.room && side === seat.side)
    .sort((a, b) => a.order - b.order);
}

/** A seat's actions that have no answer yet, oldest first. Reads a signal. */
export function waitingActions(seat: SeatKey): StoredAction[] {
  return actionsOf(seat).filter(({ refusal }) => !refusal);
}

/** A seat's actions that were refused late, and not yet reported. Reads a signal. */
export function undeliveredActions(seat: SeatKey): StoredAction[] {
  return actionsOf(seat).filter(({ refusal }) => refusal);
}

export function saveAction({ room, side }: SeatKey, queued: QueuedAction): void {
  actionRecords.set(queued.id, { room, side, ...queued });
}

/** Leaves an action to the courier, for a room that is not open. `seq` is its last known one. */
export function sendLater<A extends Action>(seat: SeatKey, seq: number, action: A): void {
  const waiting = waitingActions(seat);
  const order = (waiting.at(-1)?.order ?? 0) + 1;
  saveAction(seat, { id: randomId(8), seq, action, order, ahead: waiting.length });
}

/** Does nothing if the action has been forgotten, as when the tab that took it has told the player. */
export function markUndelivered(id: string, refusal: Refusal): void {
  actionRecords.update(id, (stored) => stored && { ...stored, refusal });
}

export function forgetAction(id: string): void {
  actionRecords.delete(id);
}

export function forgetUndelivered(seat: SeatKey): void {
  actionRecords.deleteWhere(
    ({ room, side, refusal }) => room === seat.room && side === seat.side && !!refusal,
  );
}

/** What a view needs of a match, wherever the match comes from. */

import type { ReadonlySignal } from "@preact/signals";
import type { Action, Aiming, Event, Presence, RefusalCode, Side, State } from "../generated/wire";

/** One committed action: the state before it, the state after, and its events. */
export interface Step<S extends State> {
  readonly seq: number;
  readonly before: S;
  readonly after: S;
  readonly events: readonly Event[];
  readonly by?: Side;
  /** This page sent the action, so its player has already seen the wind-up. */
  readonly own: boolean;
  /** It happened just now. A step that arrives late, after a gap, is not animated. */
  readonly fresh: boolean;
}

export type ActionResult =
  | { readonly ok: true }
  | {
      readonly ok: false;
      readonly code: RefusalCode;
      /** In the page's own words. */
      readonly message: string;
      /** It came late, so the banner tells the player, and the caller need not. */
      readonly reported?: boolean;
    };

/** A match as a game's view sees it: a live room, a replay, or a practice sheet. */
export interface Match<S extends State> {
  /** The latest state. A view that animates shows it a little later. */
  readonly state: ReadonlySignal<S>;
  /** The current round's steps up to `state`. The early ones may arrive a moment after joining. */
  readonly steps: ReadonlySignal<readonly Step<S>[]>;
  /** `steps` reaches back to the start of the round. */
  readonly hasHistory: ReadonlySignal<boolean>;
  /** The sides that this page plays: none for a spectator or a replay. */
  readonly sides: ReadonlySignal<readonly Side[]>;
  /** The page is known to be up to date, so it may take input. */
  readonly ready: ReadonlySignal<boolean>;
  /** The actions that have no answer yet, oldest first, even those from before a reload. */
  readonly waiting: ReadonlySignal<readonly Action[]>;
  /** The first of `waiting`: the action that is being sent. */
  readonly pending: ReadonlySignal<Action | undefined>;
  /** The other player's pull, while they hold it. */
  readonly aiming: ReadonlySignal<Aiming | undefined>;
  readonly presence: ReadonlySignal<Presence>;
  /** The room's map file, for a game that has one. */
  readonly map: unknown;

  press(unit: string, verb: string): void;
  /** May be called on every pointer move: the match throttles it. */
  aim(pull: readonly [number, number]): void;
  cancel(): void;
  /**
   * Resolves once the action is committed or finally refused; resending is the match's job. If the
   * player leaves the room first, the action is still delivered, but this never resolves.
   */
  act<A extends Action>(action: A): Promise<ActionResult>;
}

/** The words of a refusal that is the caller's to show. */
export function refusalToShow(answer: ActionResult): string | undefined {
  return answer.ok || answer.reported ? undefined : answer.message;
}

/** Like `match.act`, but a refusal that the caller should show rejects, with its message. */
export async function actOrThrow<A extends Action>(match: Match<State>, action: A): Promise<void> {
  const refusal = refusalToShow(await match.act(action));
  if (refusal) throw new Error(refusal);
}

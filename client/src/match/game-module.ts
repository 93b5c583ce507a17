/** The interface between a game's folder and the pages around it. */

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentType } from "preact";
import type {
  Action,
  Aiming,
  Event,
  Mode,
  Presence,
  RefusalCode,
  Side,
  State,
} from "../generated/wire";

/** One committed action: the position before it, the position after, and how it went. */
export interface Step<S extends State> {
  readonly seq: number;
  readonly before: S;
  readonly after: S;
  readonly events: readonly Event[];
  readonly by?: Side;
  /** This page sent the action, so its player has already seen the wind-up. */
  readonly own: boolean;
  /** It happened just now. A step caught up on after a gap is not worth animating. */
  readonly fresh: boolean;
}

export type ActionResult =
  | { readonly ok: true }
  | { readonly ok: false; readonly code: RefusalCode; readonly message: string };

/** A match as a game's view sees it: a live room, a replay, or a practice sheet. */
export interface Match<S extends State> {
  /** The latest position. A view that animates shows it a little later. */
  readonly state: ReadonlySignal<S>;
  /** The current round's steps up to `state`. The early ones may arrive a moment after joining. */
  readonly steps: ReadonlySignal<readonly Step<S>[]>;
  /** The sides that this page plays: none for a spectator or a replay. */
  readonly sides: ReadonlySignal<readonly Side[]>;
  /** The page is known to be up to date, so it may take input. */
  readonly ready: ReadonlySignal<boolean>;
  /** The action that was sent and has no answer yet. */
  readonly pending: ReadonlySignal<Action | undefined>;
  /** The other player's hand, while it is on the sheet. */
  readonly aiming: ReadonlySignal<Aiming | undefined>;
  readonly presence: ReadonlySignal<Presence>;
  /** The room's map file, for a game that has one. */
  readonly map: unknown;

  press(unit: string, verb: string): void;
  /** May be called on every pointer move: the match thins the stream. */
  aim(pull: readonly [number, number]): void;
  cancel(): void;
  /** Resolves once the action is committed or finally refused; resending is the match's job. */
  act<A extends Action>(action: A): Promise<ActionResult>;
}

export interface ViewProps<S extends State> {
  readonly match: Match<S>;
  /** Call with each position as the view finishes showing it: the page's chrome follows this. */
  readonly onShown: (state: S) => void;
  /** The view is watched from a distance, as in a replay, and shows no controls. */
  readonly bare?: boolean;
}

export type RoomOptions = Readonly<Record<string, unknown>>;

export interface SetUpProps {
  readonly mode: Mode;
  readonly options: RoomOptions;
  readonly onChange: (options: RoomOptions) => void;
}

export interface ResultDetailsProps<S extends State> {
  readonly match: Match<S>;
  /** The position that ended the round, `between` or `over`. */
  readonly state: S;
}

/** What a game's `index.ts` exports by default. */
export interface GameModule<S extends State> {
  readonly title: string;
  /** One sentence for the home page, and the picture above it. */
  readonly blurb: string;
  readonly HomePicture: ComponentType;
  /** Its rooms have a map file. */
  readonly hasMap: boolean;
  /** Fills the room page between the turn banner and the bottom edge, with its own controls. */
  readonly View: ComponentType<ViewProps<S>>;
  /** What the turn banner shows beside a side's name: its score, or its balls left. */
  readonly Tally: ComponentType<{ readonly state: S; readonly side: Side }>;
  readonly SetUp: ComponentType<SetUpProps>;
  /** Those of the options that the home page's buttons should use from now on. */
  optionsToRemember(options: RoomOptions): RoomOptions;
  readonly Rules: ComponentType;
  /** What the result card says below who won. It must offer the way on from `between`. */
  readonly ResultDetails?: ComponentType<ResultDetailsProps<S>>;
  /** A few words that tell this match from others of its game: "Round 3", "5 × 5, hard". */
  caption(state: S): string;
  /** Why a round ended, for each of the game's own reasons. `loser` is a shown name. */
  explain(reason: string, loser: string): string;
  /** A step in words, for a screen reader. `names` are the sides' names as the page shows them. */
  describe(step: Step<S>, names: readonly [string, string]): string;
  /** The sheet as it stands, as a PNG. */
  picture(match: Match<S>): Promise<Blob>;
}

/** Act, and reject with the refusal's words if it is refused. */
export async function actOrThrow<A extends Action>(match: Match<State>, action: A): Promise<void> {
  const answer = await match.act(action);
  if (!answer.ok) throw new Error(answer.message);
}

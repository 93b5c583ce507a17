/** The interface between a game's folder and the pages around it. */

import type { ComponentChildren, ComponentType } from "preact";
import type { Action, CommonReason, Mode, NewRoom, Side, State } from "../generated/wire";
import type { Match, Step } from "./match";

export interface ViewProps<S extends State> {
  readonly match: Match<S>;
  /** Call with each state as the view finishes animating it. The banner and cards follow this. */
  readonly onShown: (state: S) => void;
  /** Show no controls, as in a replay or when the round is not under way. */
  readonly bare?: boolean;
}

/** A game's options for a new room. Only that game and the server look inside. */
export type RoomOptions = NonNullable<NewRoom["options"]>;

/** The game's own reasons for the end of a round. Those that all games have are left out. */
export type OwnReason<S extends State> = Exclude<NonNullable<S["result"]>["reason"], CommonReason>;

export interface ChoiceProps {
  readonly options: RoomOptions;
  readonly onChange: (options: RoomOptions) => void;
}

export interface SetUpProps extends ChoiceProps {
  readonly mode: Mode;
}

export interface ResultDetailsProps<S extends State> {
  readonly match: Match<S>;
  /** The state that ended the round. Its status is `between` or `over`. */
  readonly state: S;
}

export interface ThumbnailProps<S extends State> {
  readonly state: S;
  /** The room's map file, for a game that has one. Undefined until it has been fetched. */
  readonly map: unknown;
}

export interface ArmyProps<S extends State> {
  readonly state: S;
  readonly side: Side;
  /** The room's map file, for a game that has one. */
  readonly map: unknown;
}

export interface LessonProps {
  /** Call when the lesson has been finished or skipped. */
  readonly onDone: () => void;
}

export interface MenuExtrasProps<S extends State> {
  readonly match: Match<S>;
}

export interface PageProps {
  /** The last part of the path, on a page whose key ends in a star. Else empty. */
  readonly name: string;
}

/**
 * A game's own pages, by path. A key may end in a slash and a star, which stands for any one part.
 * The server answers 404 for a path that is not in its `routes/pages.py`.
 */
export type GamePages = Readonly<Record<string, ComponentType<PageProps>>>;

/** A way for a player to end the match from the menu, and the words that ask if they mean it. */
export interface Ending {
  readonly action: Action;
  /** The menu's button: "End the run". */
  readonly label: string;
  readonly question: ComponentChildren;
  readonly consequence: ComponentChildren;
  /** The button that answers yes. */
  readonly confirm: string;
  /** The button that answers no. By default, "Keep playing". */
  readonly decline?: string;
}

/** What a room in mode `solo` asks of its player. */
export interface Challenge {
  readonly name: string;
  /** A sentence on how to win. */
  readonly goal: string;
  /** The turns finished so far. */
  readonly turns: number;
  /** The try is lost once this many turns have not won it. */
  readonly limit?: number;
  /** The turns of a known solution. Without it there are no stars. */
  readonly par?: number;
}

/** The default export of `games/NAME/index.ts`. */
export interface GameModule<S extends State> {
  readonly title: string;

  /** One row at the top of the home page, for what is new today. */
  readonly HomeHeadline?: ComponentType;
  /** The player's personal bests, shown on the home page after all the games' cards. */
  readonly HomeRecords?: ComponentType;

  // The game's card on the home page.
  readonly HomePicture: ComponentType;
  /** One sentence, shown under the title. */
  readonly blurb: string;
  /** One sentence on what a quick match plays, whatever options are chosen on the home page. */
  readonly quickMatchBlurb: string;
  /** A choice above the three buttons that start a match. It is remembered at once. */
  readonly HomeChoice?: ComponentType<ChoiceProps>;
  /** Like `HomeChoice`, beside the button that starts a match against the bot. */
  readonly BotChoice?: ComponentType<ChoiceProps>;
  /** More buttons, below those three. */
  readonly HomeButtons?: ComponentType;
  /** The text of the link to the set-up page. */
  readonly setUpLabel: string;
  /** More links, after the set-up page's and the rules'. */
  readonly HomeLinks?: ComponentType;
  /** Shown at the foot of the card. */
  readonly HomeFooter?: ComponentType;
  /** A small picture of a match, for its row in the inbox. */
  readonly Thumbnail?: ComponentType<ThumbnailProps<S>>;
  /** A few words on what the chosen options start, or "" for the defaults. */
  describeOptions?(options: RoomOptions, mode: Mode): string;
  /** Which of the chosen options "Back to the usual game" leaves. By default, none. */
  usualOptions?(options: RoomOptions): RoomOptions;

  // Pages.
  /** The game's own controls on the set-up page, `new/NAME`. */
  readonly SetUp: ComponentType<SetUpProps>;
  /** Which of the chosen options the home page's buttons reuse. By default, all. */
  optionsToRemember?(options: RoomOptions): RoomOptions;
  /** Whether the chosen options can only be played alone, in mode `solo`. */
  isSolo?(options: RoomOptions): boolean;
  /** What the server is sent for the chosen options, in this mode. By default, all of them. */
  optionsForMode?(options: RoomOptions, mode: Mode): RoomOptions;
  /** The options that make another room like this one. By default, those in its state. */
  optionsOf?(match: Match<S>): RoomOptions;
  /** Called with what the server was sent, once it has made the room. */
  onStarted?(options: RoomOptions): void;
  /** The body of the rules page, `rules/NAME`. */
  readonly Rules: ComponentType;
  readonly pages?: GamePages;

  // The room screen.
  /** The game's rooms have a map, which is fetched before `View` is shown. */
  readonly hasMap: boolean;
  /** Fills the room screen below the turn banner, and has its own controls. */
  readonly View: ComponentType<ViewProps<S>>;
  /** What the turn banner shows beside a side's name, such as its score. */
  readonly Tally: ComponentType<{ readonly state: S; readonly side: Side }>;
  /** What a side has left, for the side panel of a wide screen. */
  readonly Army: ComponentType<ArmyProps<S>>;
  /** A whole screen that teaches an invited newcomer, before they take their seat. */
  readonly Lesson?: ComponentType<LessonProps>;
  /** Whether this browser's player has yet to learn the game, and so is offered `Lesson`. */
  isNewcomer?(): boolean;
  /**
   * Shown on the result card, below who won. In status `between` it must offer a way on. What it
   * puts in a `CardBody` scrolls on a small screen, and the rest stays in view.
   */
  readonly ResultDetails?: ComponentType<ResultDetailsProps<S>>;
  /** More of the menu's buttons, for players and spectators alike. */
  readonly MenuExtras?: ComponentType<MenuExtrasProps<S>>;
  /** Only a game that has this can be played in mode `solo`. */
  challenge?(state: S, map: unknown): Challenge;
  /** What the menu offers in status `between`, in place of resigning. */
  retirement?(state: S): Ending;
  /** A few words that tell this match from others of its game: "Round 3", "5 × 5, hard". */
  caption(state: S): string;
  /** What an invited friend is told of the match before they join, such as how long it takes. */
  describeMatch?(state: S): string;
  /** A sentence on why a round ended. `loser` is the losing side's name, as the page shows it. */
  explain(reason: OwnReason<S>, loser: string, state: S): string;
  /** A step in words, for a screen reader. `names` are the sides' names as the page shows them. */
  describe(step: Step<S>, names: readonly [string, string]): string;
  /**
   * One side's turn in a few words, for the list of turns: "Tank destroys a soldier". The list
   * shows whose it was. `steps` are all that the side played before the other's turn came.
   */
  summarize(steps: readonly Step<S>[]): string;
  /** What to call one of the game's own actions while it waits: "Your stroke". */
  nameAction(action: Action): string;
  /** The match as it stands, as a PNG, for "Save picture". */
  picture(match: Match<S>): Promise<Blob>;
}

/** Any game, as the pages that serve every game see it. */
export type Game = GameModule<State>;

/**
 * Shows a turn again: the one that the player missed, or one that they ask for.
 *
 * It stands between a match and its view. `Recap.match` follows the live match, except that it may
 * go back to before a turn and then forward, so that any game's view animates that turn as if new.
 */

import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { State } from "../generated/wire";
import { isHurried } from "./clock";
import type { Match, Step } from "./match";
import { ownSide } from "./state";
import { stepsUpTo, type Turn, turnsOf } from "./turns";

/** How long the position before the turn is shown, and an old turn's outcome. */
export const STILL_MS = 700;
/** How long play is held up for the steps of a missed turn, before it goes on meanwhile. */
export const HISTORY_WAIT_MS = 4000;

/** The `seq` of the live match, and the latest one that the player had seen when they arrived. */
export interface Progress {
  readonly seq: number;
  readonly seenSeq?: number;
}

export interface Showing<S extends State> {
  readonly turn: Turn<S>;
  /** The player was away for it. Otherwise they asked to see it. */
  readonly missed: boolean;
}

export class Recap<S extends State> {
  /** The match to give to the view. */
  readonly match: Match<S>;
  readonly showing = signal<Showing<S> | undefined>(undefined);
  /** The state that is on the screen. Undefined while it is not yet known which to open with. */
  readonly shown = signal<S | undefined>(undefined);

  private readonly state: Signal<S>;
  private readonly steps = signal<readonly Step<S>[]>([]);
  private readonly holding = signal(false);
  /** The latest `seq` that was passed on to the view while the player could see it. */
  private passedOn: number;
  /** Play has gone on without the steps between these two `seq`s, and may yet go back for them. */
  private overdue?: { readonly from: number; readonly to: number };
  /** The live `seq` when the turn that is being shown was begun. */
  private shownAt = 0;
  private timeout?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly live: Match<S>,
    private readonly progress: Progress,
    private readonly hidden: { readonly value: boolean },
  ) {
    this.passedOn = progress.seenSeq ?? progress.seq;
    this.state = signal(live.state.peek());
    const ready = computed(() => live.ready.value && !this.showing.value && !this.holding.value);
    const aiming = computed(() => (this.showing.value ? undefined : live.aiming.value));
    this.match = {
      ...live,
      state: this.state,
      steps: this.steps,
      ready,
      aiming,
      press: (unit, verb) => {
        this.overdue = undefined;
        live.press(unit, verb);
      },
      act: (action) => {
        this.overdue = undefined;
        return live.act(action);
      },
    };
  }

  /** Follows the live match until the returned function is called. */
  start(): () => void {
    const { state, steps, hasHistory } = this.live;
    const stop = effect(() => {
      for (const source of [state, steps, hasHistory, this.hidden]) source.value;
      untracked(() => this.follow());
    });
    return () => {
      stop();
      clearTimeout(this.timeout);
    };
  }

  /** For the view's `onShown`. */
  readonly onShown = (state: S): void => {
    this.shown.value = state;
    const last = this.showing.peek()?.turn.last;
    if (state !== last?.after || state !== this.state.peek()) return;
    if (state === this.live.state.peek()) this.finish();
    else this.after(STILL_MS, () => this.finish());
  };

  show(turn: Turn<S>, missed = false): void {
    const { first, last } = turn;
    const steps = this.live.steps.peek();
    this.shownAt = this.progress.seq;
    batch(() => {
      this.showing.value = { turn, missed };
      this.jumpTo(first.before, stepsUpTo(steps, first.seq - 1));
    });
    this.after(STILL_MS, () => this.passOn(last.after, stepsUpTo(steps, last.seq, first.seq)));
  }

  /** Go back to the present. */
  finish(): void {
    if (!this.showing.peek()) return;
    clearTimeout(this.timeout);
    batch(() => {
      this.showing.value = undefined;
      this.follow(true);
    });
  }

  /** `returning` is true at the end of a recap, when the view has been away from the live match. */
  private follow(returning = false): void {
    const [state, steps] = [this.live.state.peek(), this.live.steps.peek()];
    const showing = this.showing.peek();
    if (showing) {
      const overtaken = this.progress.seq !== this.shownAt && isHurried(state);
      if (overtaken || !steps.includes(showing.turn.first)) this.finish();
      return;
    }
    if (this.overdue && this.live.hasHistory.peek()) {
      if (this.overdue.to === this.progress.seq) this.passedOn = this.overdue.from;
      this.overdue = undefined;
    }
    if (this.awaitsHistory()) {
      this.hold();
      return;
    }
    clearTimeout(this.timeout);
    const missed = this.missedTurn(returning);
    if (!this.hidden.value) this.passedOn = this.progress.seq;
    batch(() => {
      this.holding.value = false;
      if (missed) this.show(missed, true);
      else if (returning) this.jumpTo(state, stepsUpTo(steps, this.progress.seq));
      else if (!this.shown.peek()) this.jumpTo(state, steps);
      else this.passOn(state, steps);
    });
  }

  /**
   * Whether the player has an opponent who may have played since the player last looked, and has
   * the time to be shown it.
   */
  private mayHaveMissed(): boolean {
    if (isHurried(this.live.state.peek())) return false;
    const opposed = ownSide(this.live.sides.peek()) !== undefined;
    return opposed && !this.hidden.value && this.progress.seq > this.passedOn;
  }

  private awaitsHistory(): boolean {
    if (!this.mayHaveMissed() || this.live.hasHistory.peek()) return false;
    return !this.live.steps.peek().some(({ seq, fresh }) => fresh && seq === this.passedOn + 1);
  }

  /** Keep the view as it is, so that it does not offer the player their turn and then go back. */
  private hold(): void {
    if (this.holding.peek()) return;
    this.holding.value = true;
    this.after(HISTORY_WAIT_MS, () => {
      this.overdue = { from: this.passedOn, to: this.progress.seq };
      this.passedOn = this.progress.seq;
      this.follow();
    });
  }

  private missedTurn(returning: boolean): Turn<S> | undefined {
    if (!this.mayHaveMissed()) return undefined;
    const steps = this.live.steps.peek();
    const unseen = steps.filter(({ seq }) => seq > this.passedOn);
    const viewAnimatesThem = !returning && this.shown.peek() && unseen.every(({ fresh }) => fresh);
    const turn = viewAnimatesThem ? undefined : turnsOf(steps).at(-1);
    const theirs = turn && !this.live.sides.peek().includes(turn.side);
    return theirs && turn.last.seq > this.passedOn ? turn : undefined;
  }

  private passOn(state: S, steps: readonly Step<S>[]): void {
    batch(() => {
      this.state.value = state;
      this.steps.value = steps;
    });
  }

  private jumpTo(state: S, steps: readonly Step<S>[]): void {
    this.passOn(state, steps);
    this.shown.value = state;
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timeout);
    this.timeout = setTimeout(then, ms);
  }
}

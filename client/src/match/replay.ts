/** A finished round, played through a turn at a time. Its `match` has only the turns so far. */

import { batch, computed, effect, signal } from "@preact/signals";
import type { State } from "../generated/wire";
import { clamp } from "../lib/numbers";
import type { Match } from "./match";
import { ownSide } from "./state";
import { stepsUpTo, turnsOf } from "./turns";

export const TURN_GAP_MS = 400;

export class Replay<S extends State> {
  /** The match to give to the view. */
  readonly match: Match<S>;
  readonly turns = computed(() => turnsOf(this.live.steps.value));
  /** How many turns have been played. */
  readonly at = computed(() => Math.min(this.cursor.value.at, this.turns.value.length));
  /** The latest of those. */
  readonly turn = computed(() => this.turns.value[this.at.value - 1]);
  readonly playing = signal(true);
  /** The state that is on the screen. */
  readonly shown = signal<S | undefined>(undefined);

  private readonly cursor = signal({ at: 0, animated: false });

  /** `gapMs` is how long each position stays before the next turn is played. */
  constructor(
    private readonly live: Match<S>,
    private readonly gapMs = TURN_GAP_MS,
  ) {
    const state = computed(
      () => this.turn.value?.last.after ?? this.turns.value[0]?.first.before ?? live.state.value,
    );
    const steps = computed(() => {
      const seq = this.turn.value?.last.seq ?? 0;
      const from = this.cursor.value.animated ? 0 : undefined;
      // A view animates the player's own steps without a wind-up or a move of the camera.
      return stepsUpTo(live.steps.value, seq, from).map((step) => ({ ...step, own: true }));
    });
    // The player's side keeps their army at the bottom. With both sides, the sheet would keep turning.
    const you = ownSide(live.sides.peek());
    this.match = {
      ...live,
      state,
      steps,
      sides: signal(you === undefined ? [] : [you]),
      ready: signal(false),
      aiming: signal(undefined),
    };
  }

  /** Plays each turn once the view has shown the one before, until the returned function is called. */
  start(): () => void {
    return effect(() => {
      const settled = this.live.hasHistory.value && this.shown.value === this.match.state.value;
      if (!this.playing.value || !settled) return;
      const at = this.at.value + 1;
      const timeout = setTimeout(() => {
        if (at > this.turns.peek().length) this.playing.value = false;
        else this.cursor.value = { at, animated: true };
      }, this.gapMs);
      return () => clearTimeout(timeout);
    });
  }

  /** For the view's `onShown`. */
  readonly onShown = (state: S): void => {
    this.shown.value = state;
  };

  /** Stop, and show the position after so many turns. */
  jump(to: number): void {
    batch(() => {
      this.playing.value = false;
      this.cursor.value = { at: clamp(to, 0, this.turns.peek().length), animated: false };
    });
  }

  /** Play on from just before this turn. */
  playFrom(number: number): void {
    batch(() => {
      this.jump(number - 1);
      this.playing.value = true;
    });
  }

  togglePlay(): void {
    if (this.playing.peek()) this.playing.value = false;
    else if (this.at.peek() < this.turns.peek().length) this.playing.value = true;
    else this.playFrom(1);
  }
}

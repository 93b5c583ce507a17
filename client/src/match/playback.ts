/** Animates a match's steps in order. Its `state` lags the match's while it does. */

import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { State } from "../generated/wire";
import type { Match, Step } from "./match";
import { stepsLeadingTo } from "./turns";

/** With more steps than this waiting, playback jumps to the latest state. */
const LONGEST_BACKLOG = 5;

export class Playback<S extends State> {
  /** The state that is on the screen. */
  readonly state: Signal<S>;
  /** The steps that led to it. */
  readonly steps = computed(() => stepsLeadingTo(this.match.steps.value, this.state.value));
  readonly playing = signal(false);
  /** How far the current `pause` has run, from 0 to 1. */
  readonly progress = signal(1);

  private skipping = false;
  private endPause = () => {};

  constructor(
    private readonly match: Match<S>,
    private readonly animate: (step: Step<S>) => Promise<void>,
  ) {
    this.state = signal(match.state.peek());
  }

  /** Follows the match until the returned function is called. */
  start(): () => void {
    const stop = effect(() => {
      const [latest, steps] = [this.match.state.value, this.match.steps.value];
      untracked(() => {
        if (!this.playing.value && latest !== this.state.value) this.catchUp();
        else if (!this.backlog(steps)[0]?.fresh) this.skip();
      });
    });
    return () => {
      stop();
      this.skip();
    };
  }

  /** Go straight to the latest state. */
  skip(): void {
    this.skipping = this.playing.peek();
    this.endPause();
  }

  get skipped(): boolean {
    return this.skipping;
  }

  /** A wait for `animate` to use. It ends by a timeout, because a hidden tab gets no frames. */
  pause(ms: number): Promise<void> {
    if (this.skipping) return Promise.resolve();
    const start = performance.now();
    let frame = 0;
    const tick = () => {
      this.progress.value = Math.min((performance.now() - start) / ms, 1);
      frame = requestAnimationFrame(tick);
    };
    tick();
    return new Promise((resolve) => {
      const timeout = setTimeout(() => this.endPause(), ms);
      this.endPause = () => {
        clearTimeout(timeout);
        cancelAnimationFrame(frame);
        this.progress.value = 1;
        resolve();
      };
    });
  }

  private backlog(steps = this.match.steps.peek()): readonly Step<S>[] {
    const first = steps.findIndex(({ before }) => before === this.state.peek());
    return first < 0 ? [] : steps.slice(first);
  }

  private async catchUp(): Promise<void> {
    this.playing.value = true;
    for (;;) {
      const backlog = this.backlog();
      const [step] = backlog;
      if (!step?.fresh || this.skipping || backlog.length > LONGEST_BACKLOG) break;
      await this.animate(step);
      this.state.value = step.after;
    }
    this.skipping = false;
    batch(() => {
      this.state.value = this.match.state.peek();
      this.playing.value = false;
    });
  }
}

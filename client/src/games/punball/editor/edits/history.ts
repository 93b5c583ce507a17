/** Undo and redo. Each step is a whole map, so undoing restores all of it, whatever was changed. */

import { signal } from "@preact/signals";
import { deepEqual } from "../../../../lib/deep-equal";

export const MOST_UNDOS = 200;

export class History<T> {
  readonly present;
  readonly past = signal<readonly T[]>([]);
  readonly future = signal<readonly T[]>([]);
  private run: { readonly name: string; readonly from: T; readonly past: readonly T[] } | undefined;

  constructor(first: T) {
    this.present = signal(first);
  }

  /** What the next change starts from: the present, or the start of the run that it continues. */
  startOf(run?: string): T {
    return run && run === this.run?.name ? this.run.from : this.present.peek();
  }

  /**
   * Changes that follow one another with the same `run`, such as the letters of a name, replace
   * each other, and are undone as one. Returns whether the present has changed.
   */
  push(next: T, run?: string): boolean {
    if (deepEqual(next, this.present.peek())) return false;
    const from = this.startOf(run);
    const past = run && run === this.run?.name ? this.run.past : this.past.peek();
    this.run = run ? { name: run, from, past } : undefined;
    this.show(deepEqual(next, from) ? past : [...past, from].slice(-MOST_UNDOS), next, []);
    return true;
  }

  endRun(): void {
    this.run = undefined;
  }

  /** Goes one step back, or with 1 forward. Returns whether there was such a step. */
  step(direction: -1 | 1): boolean {
    const all = [...this.past.peek(), this.present.peek(), ...this.future.peek()];
    const index = this.past.peek().length + direction;
    if (!(index in all)) return false;
    this.endRun();
    this.show(all.slice(0, index), all[index] as T, all.slice(index + 1));
    return true;
  }

  private show(past: readonly T[], present: T, future: readonly T[]): void {
    this.past.value = past;
    this.future.value = future;
    this.present.value = present;
  }
}

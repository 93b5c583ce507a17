/** The current round as this page knows it: the latest position, and the steps that led there. */

import { batch, type Signal, signal } from "@preact/signals";
import type { Diff, RoomLog, RoomPosition, State } from "../generated/wire";
import { deepEqual } from "../lib/deep-equal";
import type { Step } from "../match/match";
import { hasEnded } from "../match/state";
import { applyPatch } from "./patch";

type StepFlags = Pick<Step<State>, "own" | "fresh">;

function stepFrom(before: State, { seq, patch, events, by }: Diff, flags: StepFlags): Step<State> {
  return { seq, before, after: applyPatch(before, patch), events, by, ...flags };
}

export class RoundHistory {
  seq: number;
  readonly state: Signal<State>;
  readonly steps = signal<readonly Step<State>[]>([]);
  private backfilling = new AbortController();

  constructor(
    first: RoomPosition,
    private readonly fetchLog: (signal: AbortSignal) => Promise<RoomLog>,
  ) {
    this.seq = first.seq;
    this.state = signal(first.state);
    this.backfill(first);
  }

  get position(): RoomPosition {
    return { seq: this.seq, state: this.state.peek() };
  }

  /**
   * Take a snapshot's position. After a Redis failover its `seq` may be lower than ours, or the
   * same with another state, so both are compared.
   */
  replace(position: RoomPosition): void {
    if (position.seq === this.seq && deepEqual(position.state, this.state.peek())) return;
    this.begin(position);
    this.backfill(position);
  }

  /** Apply the diff whose `seq` is one more than ours. */
  advance(diff: Diff, flags: StepFlags): void {
    const step = stepFrom(this.state.peek(), diff, flags);
    if (hasEnded(step.before) && !hasEnded(step.after)) {
      this.begin({ seq: step.seq, state: step.after });
      return;
    }
    this.seq = step.seq;
    batch(() => {
      this.state.value = step.after;
      this.steps.value = [...this.steps.peek(), step];
    });
  }

  close(): void {
    this.backfilling.abort();
  }

  private begin({ seq, state }: RoomPosition): void {
    this.backfilling.abort();
    this.backfilling = new AbortController();
    this.seq = seq;
    batch(() => {
      this.state.value = state;
      this.steps.value = [];
    });
  }

  /**
   * Fetch the steps that came before a snapshot. Play does not wait for them, since they only serve
   * to draw old marks and to replay the round.
   */
  private async backfill({ seq, state }: RoomPosition): Promise<void> {
    const { signal } = this.backfilling;
    const log = seq > 0 && (await this.fetchLog(signal).catch(() => undefined));
    if (!log || signal.aborted) return;
    const early: Step<State>[] = [];
    for (const diff of log.diffs.filter((diff) => diff.seq <= seq)) {
      const step = stepFrom(early.at(-1)?.after ?? log.state, diff, { own: false, fresh: false });
      early.push(diff.seq === seq ? { ...step, after: state } : step);
    }
    if (early.at(-1)?.seq === seq) this.steps.value = [...early, ...this.steps.peek()];
  }
}

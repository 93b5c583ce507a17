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

/** The log's steps that lead to this position. There are none if it is another round's log. */
function stepsUpTo({ seq, state }: RoomPosition, log: RoomLog): Step<State>[] {
  const steps: Step<State>[] = [];
  for (const diff of log.diffs.filter((diff) => diff.seq <= seq)) {
    const step = stepFrom(steps.at(-1)?.after ?? log.state, diff, { own: false, fresh: false });
    steps.push(diff.seq === seq ? { ...step, after: state } : step);
  }
  return steps.at(-1)?.seq === seq ? steps : [];
}

export class RoundHistory {
  seq: number;
  readonly state: Signal<State>;
  readonly steps = signal<readonly Step<State>[]>([]);
  /** The steps from before the last snapshot have arrived, or never will. */
  readonly loaded = signal(false);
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

  /** Every step after `seq`. Undefined if that is in another round, or the log has yet to load. */
  stepsAfter(seq: number): readonly Step<State>[] | undefined {
    const steps = this.steps.peek().filter((step) => step.seq > seq);
    return steps.length === this.seq - seq ? steps : undefined;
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
      this.loaded.value = true;
    });
  }

  /**
   * Fetch the steps that came before a snapshot. Play does not wait for them, since they only serve
   * to draw old marks and to replay the round.
   */
  private async backfill(position: RoomPosition): Promise<void> {
    const { signal } = this.backfilling;
    this.loaded.value = position.seq === 0;
    if (position.seq === 0) return;
    const log = await this.fetchLog(signal).catch(() => undefined);
    if (signal.aborted) return;
    batch(() => {
      if (log) this.steps.value = [...stepsUpTo(position, log), ...this.steps.peek()];
      this.loaded.value = true;
    });
  }
}

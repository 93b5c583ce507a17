/**
 * A seat's actions that the server has not answered. They go one at a time, and each is resent under
 * the same id, so that the server commits it only once, however many tabs send it.
 */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import {
  type Action,
  CYCLE_MS,
  type FromClient,
  type Gesture,
  type Side,
  type State,
} from "../generated/wire";
import { backoffMs } from "../lib/delays";
import { randomId } from "../lib/ids";
import { timedOutSide } from "../match/clock";
import type { ActionResult, Step } from "../match/match";
import { isSameInPlay } from "../match/state";
import { m } from "../messages";
import {
  forgetAction,
  forgetUndelivered,
  MOST_WAITING,
  markUndelivered,
  type QueuedAction,
  type Refusal,
  saveAction,
  waitingActions,
} from "../storage/actions";
import type { SeatKey } from "../storage/seats";
import type { RoundHistory } from "./round-history";

export const RESEND_AFTER_MS = 4000;
/** How long an action is left to the tab that took it, before other tabs send it too. */
export const HAND_OVER_MS = 1500;
const AWAIT_LOG_MS = 250;
const ID_BYTES = 8;

interface Entry extends Omit<QueuedAction, "seq" | "action"> {
  seq: number;
  action: Action;
  retries: number;
  /** It has waited through a lost connection, or for longer than its turn lasted. */
  delayed?: boolean;
  /** Absent if the action was taken in another tab, or before a reload. */
  readonly resolve?: (answer: ActionResult) => void;
}

function isGesture(action: Action): action is Gesture {
  return "hold_ms" in action;
}

/** A rename, a restarted clock or a bank: a step that leaves the player's choices as they were. */
function isIncidental({ before, after }: Step<State>): boolean {
  const staysBetween = before.status === "between" && after.status === "between";
  return staysBetween || isSameInPlay(before, after);
}

export class PendingActions {
  private readonly entries = signal<readonly Entry[]>([]);
  readonly waiting = computed(() => this.entries.value.map(({ action }) => action));
  readonly pending = computed(() => this.waiting.value[0]);
  /** The server is reachable, but cannot store the pending action for now. */
  readonly unavailable = signal(false);
  private resendTimeout?: ReturnType<typeof setTimeout>;
  private windingUp = false;
  private closed = false;
  private readonly stopFollowing?: () => void;

  /** With a `seat`, the queue is stored, and is shared with every tab that holds that seat. */
  constructor(
    private readonly send: (message: FromClient) => void,
    private readonly round: RoundHistory,
    private readonly sides: readonly Side[],
    private readonly seat?: SeatKey,
  ) {
    if (!seat) return;
    this.stopFollowing = effect(() => {
      const stored = waitingActions(seat);
      untracked(() => this.follow(stored));
    });
  }

  private get current(): Entry | undefined {
    return this.entries.peek()[0];
  }

  submit(action: Action): Promise<ActionResult> {
    const entries = this.entries.peek();
    if (entries.length >= MOST_WAITING) {
      return Promise.resolve({
        ok: false,
        code: "rate_limited",
        message: m.seats.tooManyWaiting(),
      });
    }
    const queued = {
      id: randomId(ID_BYTES),
      seq: this.round.seq,
      action: { ...action },
      order: (entries.at(-1)?.order ?? 0) + 1,
      ahead: entries.length,
    };
    return new Promise((resolve) => {
      batch(() => {
        this.entries.value = [...entries, { ...queued, retries: 0, resolve }];
        if (!this.seat) return;
        // A player who acts again has moved on, and this keeps the number of reports bounded.
        forgetUndelivered(this.seat);
        saveAction(this.seat, queued);
      });
      if (!entries.length) this.resend();
    });
  }

  isCurrent(id: string | undefined): boolean {
    return id !== undefined && id === this.current?.id;
  }

  /**
   * Call this after each snapshot. The diff that confirmed the oldest action may have been missed,
   * and the server then answers its copy with `done`.
   */
  resume(): void {
    for (const entry of this.entries.peek()) entry.delayed = true;
    this.resend();
  }

  private resend(): void {
    const entry = this.current;
    this.suspend();
    if (!entry || this.closed) return;
    const leaving = entry.action.do === "resign" || entry.action.do === "abandon";
    if (leaving && this.awaitsLog(entry)) {
      this.resendIn(AWAIT_LOG_MS);
    } else if (leaving && this.hasPlayedOn(entry)) {
      this.finish(entry, { code: "stale", message: m.seats.movedOn() });
    } else {
      this.send({ t: "act", id: entry.id, seq: entry.seq, action: { ...entry.action } });
      this.resendIn(RESEND_AFTER_MS);
    }
  }

  /** Send nothing until `resume`. */
  suspend(): void {
    clearTimeout(this.resendTimeout);
    this.windingUp = false;
  }

  /** What is stored stays stored, for another connection to deliver. */
  close(): void {
    this.closed = true;
    this.suspend();
    this.stopFollowing?.();
  }

  committed(id: string | undefined): void {
    const entry = this.entries.peek().find((each) => each.id === id);
    if (entry) this.finish(entry);
  }

  refused(id: string | undefined, refusal: Refusal): void {
    const [entry, { code }] = [this.current, refusal];
    // While the wind-up is being repeated, a refusal can only be for a copy sent before it.
    if (!entry || entry.id !== id || this.windingUp) return;
    if (code === "unavailable" || code === "rate_limited") {
      if (code === "unavailable") this.unavailable.value = true;
      this.resendIn(backoffMs(++entry.retries));
    } else if ((code === "no_press" || code === "bad_timing") && isGesture(entry.action)) {
      entry.action = this.repeatWindUp(entry.action);
    } else if (code === "stale" && this.awaitsLog(entry)) {
      this.resendIn(backoffMs(++entry.retries));
    } else if (code === "stale" && this.stillApplies(entry)) {
      entry.seq = this.round.seq;
      this.resend();
    } else if (code === "stale" && this.timedOutSince(entry)) {
      entry.delayed = true;
      this.finish(entry, { code: "not_your_turn", message: m.seats.tooLate() });
    } else {
      this.finish(entry, refusal);
    }
  }

  /**
   * Take up what other tabs have stored, and drop what they have settled. An action that was taken
   * here stays until the server answers, since its caller waits for that answer.
   */
  private follow(stored: readonly QueuedAction[]): void {
    const [before, first] = [this.entries.peek(), this.current];
    const kept = before.filter(({ id, resolve }) => resolve || stored.some((s) => s.id === id));
    const added = stored.filter(({ id }) => !before.some((entry) => entry.id === id));
    if (kept.length === before.length && !added.length) return;
    this.entries.value = [...kept, ...added.map((queued) => ({ ...queued, retries: 0 }))];
    if (this.current === first) return;
    this.suspend();
    this.unavailable.value = false;
    if (this.current) this.resendIn(this.current.resolve ? 0 : HAND_OVER_MS);
  }

  /** Whether what has happened since the player chose this action is still unknown. */
  private awaitsLog({ seq }: Entry): boolean {
    return !this.round.loaded.peek() && !this.round.stepsAfter(seq);
  }

  /**
   * Whether an action chosen in an older position means the same in the latest. A name always does.
   * Comparing states would not do: a rematch can bring back the very same position.
   */
  private stillApplies({ seq, action }: Entry): boolean {
    if (seq === this.round.seq) return false;
    return action.do === "name" || !!this.round.stepsAfter(seq)?.every(isIncidental);
  }

  private timedOutSince({ seq }: Entry): boolean {
    const sides = this.round.stepsAfter(seq)?.map(timedOutSide);
    return this.sides.some((side) => sides?.includes(side));
  }

  /**
   * The server takes a resignation at any point of its round. But a player who has since played on,
   * on another device, does not mean it any more.
   */
  private hasPlayedOn({ seq, ahead }: Entry): boolean {
    const own = this.round.stepsAfter(seq)?.filter(({ by }) => this.sides.some((s) => s === by));
    const turns = own?.filter((step) => !isIncidental(step)).length ?? 0;
    return turns > ahead && this.round.position.state.status !== "over";
  }

  /**
   * The server missed the press, or timed a different hold. Press again, and release at the same
   * point of the wind-up's cycle as the player did, so that the grade is the same.
   */
  private repeatWindUp(gesture: Gesture): Gesture {
    const phase = gesture.hold_ms % CYCLE_MS;
    this.send({ t: "press", unit: gesture.unit, do: gesture.do });
    this.send({ t: "aim", pull: gesture.pull });
    this.resendIn(phase);
    this.windingUp = true;
    return { ...gesture, hold_ms: phase };
  }

  private resendIn(ms: number): void {
    clearTimeout(this.resendTimeout);
    this.resendTimeout = setTimeout(() => this.resend(), ms);
  }

  /**
   * A refusal goes to the action's caller. If there is none, or it comes so late that the player may
   * have looked away, it is stored until the room's page has reported it.
   */
  private finish(entry: Entry, refusal?: Refusal): void {
    const wasCurrent = entry === this.current;
    const reported = !!this.seat && (entry.delayed || !entry.resolve);
    batch(() => {
      this.entries.value = this.entries.peek().filter((each) => each !== entry);
      this.unavailable.value = false;
      if (refusal && reported) markUndelivered(entry.id, refusal);
      else if (this.seat) forgetAction(entry.id);
    });
    entry.resolve?.(refusal ? { ok: false, ...refusal, reported } : { ok: true });
    if (wasCurrent) this.resend();
  }
}

/**
 * The actions that this page has sent and the server has not answered. They go one at a time, and
 * each is resent under the same id, so that the server commits it only once.
 */

import { signal } from "@preact/signals";
import {
  type Action,
  CYCLE_MS,
  type FromClient,
  type Gesture,
  type Refused,
  type RoomPosition,
} from "../generated/wire";
import { backoffMs } from "../lib/delays";
import { randomId } from "../lib/ids";
import type { ActionResult } from "../match/match";
import { sameExceptNames } from "../match/state";

export const RESEND_AFTER_MS = 4000;
const ID_BYTES = 8;

interface Entry {
  readonly id: string;
  readonly resolve: (answer: ActionResult) => void;
  action: Action;
  /** The position in which the player chose the action. Its `seq` is sent with it. */
  basedOn: RoomPosition;
  retries: number;
}

function isGesture(action: Action): action is Gesture {
  return "hold_ms" in action;
}

export class PendingActions {
  readonly pending = signal<Action | undefined>(undefined);
  /** The server is reachable, but cannot store the pending action for now. */
  readonly unavailable = signal(false);
  private readonly entries: Entry[] = [];
  private resendTimeout?: ReturnType<typeof setTimeout>;
  private windingUp = false;

  constructor(private readonly send: (message: FromClient) => void) {}

  submit(action: Action, basedOn: RoomPosition): Promise<ActionResult> {
    return new Promise((resolve) => {
      this.entries.push({ id: randomId(ID_BYTES), action, basedOn, resolve, retries: 0 });
      if (this.entries.length === 1) this.resend();
    });
  }

  isCurrent(id: string | undefined): boolean {
    return id !== undefined && id === this.entries[0]?.id;
  }

  /**
   * Send the oldest action again. Call this after each snapshot too: the diff that confirmed the
   * action may have been missed, and the server then answers the copy with `done`.
   */
  resend(): void {
    const [entry] = this.entries;
    this.suspend();
    this.pending.value = entry?.action;
    if (!entry) return;
    this.send({ t: "act", id: entry.id, seq: entry.basedOn.seq, action: { ...entry.action } });
    this.resendIn(RESEND_AFTER_MS);
  }

  /** Send nothing until the next `resend`. */
  suspend(): void {
    clearTimeout(this.resendTimeout);
    this.windingUp = false;
  }

  committed(id: string | undefined): void {
    if (this.isCurrent(id)) this.finish({ ok: true });
  }

  refused({ id, code, message }: Refused, now: RoomPosition): void {
    const [entry] = this.entries;
    // While the wind-up is being repeated, a refusal can only be for a copy sent before it.
    if (!entry || entry.id !== id || this.windingUp) return;
    if (code === "unavailable" || code === "rate_limited") {
      if (code === "unavailable") this.unavailable.value = true;
      this.resendIn(backoffMs(++entry.retries));
    } else if ((code === "no_press" || code === "bad_timing") && isGesture(entry.action)) {
      entry.action = this.repeatWindUp(entry.action);
    } else if (code === "stale" && onlyRenamed(entry.basedOn, now)) {
      entry.basedOn = now;
      this.resend();
    } else {
      this.finish({ ok: false, code, message });
    }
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

  private finish(answer: ActionResult): void {
    this.entries.shift()?.resolve(answer);
    this.unavailable.value = false;
    this.resend();
  }
}

function onlyRenamed(then: RoomPosition, now: RoomPosition): boolean {
  return now.seq !== then.seq && sameExceptNames(then.state, now.state);
}

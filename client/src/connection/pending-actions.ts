/** This page's actions, one at a time, each resent under one id until the server has answered it. */

import { signal } from "@preact/signals";
import { backoff, type Position } from "../api/http";
import {
  type Action,
  CYCLE_MS,
  type FromClient,
  type Gesture,
  type Refused,
} from "../generated/wire";
import { randomId } from "../lib/ids";
import type { Answer } from "../match/game-module";
import { samePosition } from "./patch";

export const RESEND_AFTER_MS = 4000;
const ID_BYTES = 8;

interface Letter {
  readonly id: string;
  readonly settle: (answer: Answer) => void;
  action: Action;
  /** The position that the action answers. */
  answers: Position;
  setbacks: number;
}

function isGesture(action: Action): action is Gesture {
  return "hold_ms" in action;
}

export class Outbox {
  readonly pending = signal<Action | undefined>(undefined);
  /** The server is there, but cannot store the pending action for now. */
  readonly unavailable = signal(false);
  private readonly letters: Letter[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private windingUp = false;

  constructor(private readonly send: (message: FromClient) => void) {}

  post(action: Action, answers: Position): Promise<Answer> {
    return new Promise((settle) => {
      this.letters.push({ id: randomId(ID_BYTES), action, answers, settle, setbacks: 0 });
      if (this.letters.length === 1) this.resend();
    });
  }

  awaits(id: string | undefined): boolean {
    return id !== undefined && id === this.letters[0]?.id;
  }

  /** Call after each snapshot too: it may stand in for the diff that was the receipt. */
  resend(): void {
    const [letter] = this.letters;
    this.hold();
    this.pending.value = letter?.action;
    if (!letter) return;
    this.send({ t: "act", id: letter.id, seq: letter.answers.seq, action: { ...letter.action } });
    this.resendIn(RESEND_AFTER_MS);
  }

  /** Send nothing until the next `resend`. */
  hold(): void {
    clearTimeout(this.timer);
    this.windingUp = false;
  }

  committed(id: string | undefined): void {
    if (this.awaits(id)) this.finish({ ok: true });
  }

  refused({ id, code, message }: Refused, now: Position): void {
    const [letter] = this.letters;
    // During a wind-up, a refusal can only be of an earlier copy.
    if (!letter || letter.id !== id || this.windingUp) return;
    if (code === "unavailable" || code === "rate_limited") {
      if (code === "unavailable") this.unavailable.value = true;
      this.resendIn(backoff(++letter.setbacks));
    } else if ((code === "no_press" || code === "bad_timing") && isGesture(letter.action)) {
      letter.action = this.windUp(letter.action);
    } else if (code === "stale" && onlyRenamed(letter.answers, now)) {
      letter.answers = now;
      this.resend();
    } else {
      this.finish({ ok: false, code, message });
    }
  }

  /** Make the gesture again for the server's clock, to the phase at which the player let go. */
  private windUp(gesture: Gesture): Gesture {
    const phase = gesture.hold_ms % CYCLE_MS;
    this.send({ t: "press", unit: gesture.unit, do: gesture.do });
    this.send({ t: "aim", pull: gesture.pull });
    this.resendIn(phase);
    this.windingUp = true;
    return { ...gesture, hold_ms: phase };
  }

  private resendIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.resend(), ms);
  }

  private finish(answer: Answer): void {
    this.letters.shift()?.settle(answer);
    this.unavailable.value = false;
    this.resend();
  }
}

function onlyRenamed(then: Position, now: Position): boolean {
  return now.seq !== then.seq && samePosition(then.state, now.state);
}

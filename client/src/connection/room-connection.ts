/** A live room: what the server says becomes signals, and what the player does is seen through. */

import { batch, signal } from "@preact/signals";
import { insist, type Log, type Position, siteUrl } from "../api/http";
import type {
  Aiming,
  Diff,
  FromClient,
  FromServer,
  Presence,
  Side,
  State,
} from "../generated/wire";
import type { Match } from "../match/game-module";
import { Hand } from "./aim-sender";
import { Outbox } from "./pending-actions";
import { type Ending, Line } from "./room-socket";
import { Round } from "./round-history";

export type Connection = "connecting" | "live" | "waking" | "reconnecting" | Ending;

/** Nobody is shown as away until the server has said so. */
export const ALL_PRESENT: Presence = { t: "presence", online: [true, true], watchers: 0 };

export class Room {
  readonly connection = signal<Connection>("connecting");
  /** All of a match but its map, from the first snapshot on. */
  readonly match = signal<Omit<Match<State>, "sheet"> | undefined>(undefined);

  private readonly send = (message: FromClient) => this.line.send(message);
  private readonly outbox = new Outbox(this.send);
  private readonly hand = new Hand(this.send);
  private readonly sides = signal<readonly Side[]>([]);
  private readonly aiming = signal<Aiming | undefined>(undefined);
  private readonly presence = signal(ALL_PRESENT);
  /** A cut in the line does not stop the hand: its gesture waits in the outbox. A sleep does. */
  private readonly ready = signal(false);
  private readonly line: Line;
  private round?: Round;

  readonly unavailable = this.outbox.unavailable;

  constructor(
    readonly id: string,
    readonly token: string | undefined,
  ) {
    this.line = new Line(siteUrl(`ws/${id}`).href.replace(/^http/, "ws"), token, {
      heard: (message) => batch(() => this.hear(message)),
      woke: () => this.wake(),
      dropped: () => this.drop("reconnecting"),
      ended: (why) => this.drop(why),
    });
  }

  close(): void {
    this.line.close();
    this.outbox.hold();
    this.round?.close();
  }

  private become(connection: Connection): void {
    this.connection.value = connection;
    if (connection !== "reconnecting") this.ready.value = connection === "live";
  }

  private wake(): void {
    this.ready.value = false;
    if (this.connection.peek() === "live") this.become("waking");
  }

  private drop(connection: Connection): void {
    this.outbox.hold();
    this.aiming.value = undefined;
    this.become(connection);
  }

  private hear(message: FromServer): void {
    switch (message.t) {
      case "welcome":
        this.sides.value = message.sides;
        break;
      case "snapshot":
        this.takeSnapshot(message);
        break;
      case "diff":
        if (this.round) this.takeDiff(this.round, message);
        break;
      case "done":
        this.outbox.committed(message.id);
        break;
      case "refused":
        if (this.round) this.outbox.refused(message, this.round.position);
        break;
      case "aiming":
        this.aiming.value = message.unit === undefined ? undefined : message;
        break;
      case "presence":
        this.presence.value = message;
        if (!message.online[this.aiming.peek()?.side ?? 0]) this.aiming.value = undefined;
        break;
      case "pong":
        if (message.seq === this.round?.seq) this.become("live");
        else this.line.replace();
    }
  }

  private takeSnapshot(position: Position): void {
    if (this.round) this.round.replace(position);
    else this.open(position);
    this.aiming.value = undefined;
    this.become("live");
    this.outbox.resend();
  }

  private takeDiff(round: Round, diff: Diff): void {
    if (diff.seq !== round.seq + 1) {
      this.line.replace();
      return;
    }
    const fresh = this.connection.peek() === "live" && !document.hidden;
    round.advance(diff, { own: this.outbox.awaits(diff.id), fresh });
    if (diff.by === this.aiming.peek()?.side) this.aiming.value = undefined;
    this.outbox.committed(diff.id);
  }

  private open(first: Position): void {
    const round = new Round(first, (signal) => insist<Log>(`rooms/${this.id}/log`, signal));
    const { hand, outbox } = this;
    this.round = round;
    this.match.value = {
      state: round.state,
      steps: round.steps,
      sides: this.sides,
      ready: this.ready,
      pending: outbox.pending,
      aiming: this.aiming,
      presence: this.presence,
      press: (unit, verb) => hand.press(unit, verb),
      aim: (pull) => hand.aim(pull),
      cancel: () => hand.cancel(),
      act(action) {
        hand.lift();
        return outbox.post(action, round.position);
      },
    };
  }
}

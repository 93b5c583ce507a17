/** Turns a room's socket into a `Match`: messages become signals, and actions become messages. */

import { batch, signal } from "@preact/signals";
import { getRoomLog } from "../api/routes";
import type {
  Aiming,
  Diff,
  FromClient,
  FromServer,
  Presence,
  RoomPosition,
  Side,
  State,
} from "../generated/wire";
import { siteUrl } from "../lib/site-url";
import type { Match } from "../match/match";
import { AimSender } from "./aim-sender";
import { PendingActions } from "./pending-actions";
import { type CloseReason, RoomSocket } from "./room-socket";
import { RoundHistory } from "./round-history";

export type ConnectionStatus = "connecting" | "live" | "waking" | "reconnecting" | CloseReason;

/** Nobody is shown as away until the server has said so. */
const ALL_PRESENT: Presence = { t: "presence", online: [true, true], watchers: 0 };

export class RoomConnection {
  readonly status = signal<ConnectionStatus>("connecting");
  /** The match without its map, which is fetched apart. Undefined until the first snapshot. */
  readonly match = signal<Omit<Match<State>, "map"> | undefined>(undefined);

  private readonly send = (message: FromClient) => this.socket.send(message);
  private readonly pendingActions = new PendingActions(this.send);
  private readonly aimSender = new AimSender(this.send);
  private readonly sides = signal<readonly Side[]>([]);
  private readonly aiming = signal<Aiming | undefined>(undefined);
  private readonly presence = signal(ALL_PRESENT);
  /**
   * Whether input is taken. It stays true while reconnecting, since an action can wait to be
   * resent. It is false after a sleep, when the state on the screen may be long out of date.
   */
  private readonly ready = signal(false);
  private readonly socket: RoomSocket;
  private round?: RoundHistory;

  readonly unavailable = this.pendingActions.unavailable;

  constructor(
    readonly id: string,
    readonly token: string | undefined,
  ) {
    this.socket = new RoomSocket(siteUrl(`ws/${id}`).href.replace(/^http/, "ws"), token, {
      onMessage: (message) => batch(() => this.receive(message)),
      onWake: () => this.wake(),
      onDrop: () => this.drop("reconnecting"),
      onFinalClose: (reason) => this.drop(reason),
    });
  }

  close(): void {
    this.socket.close();
    this.pendingActions.suspend();
    this.round?.close();
  }

  private setStatus(status: ConnectionStatus): void {
    this.status.value = status;
    if (status !== "reconnecting") this.ready.value = status === "live";
  }

  private wake(): void {
    this.ready.value = false;
    if (this.status.peek() === "live") this.setStatus("waking");
  }

  private drop(status: ConnectionStatus): void {
    this.pendingActions.suspend();
    this.aiming.value = undefined;
    this.setStatus(status);
  }

  private receive(message: FromServer): void {
    switch (message.t) {
      case "welcome":
        this.sides.value = message.sides;
        break;
      case "snapshot":
        this.applySnapshot(message);
        break;
      case "diff":
        if (this.round) this.applyDiff(this.round, message);
        break;
      case "done":
        this.pendingActions.committed(message.id);
        break;
      case "refused":
        if (this.round) this.pendingActions.refused(message, this.round.position);
        break;
      case "aiming":
        this.aiming.value = message.unit === undefined ? undefined : message;
        break;
      case "presence":
        this.presence.value = message;
        if (!message.online[this.aiming.peek()?.side ?? 0]) this.aiming.value = undefined;
        break;
      case "pong":
        if (message.seq === this.round?.seq) this.setStatus("live");
        else this.socket.reconnect();
    }
  }

  private applySnapshot(position: RoomPosition): void {
    if (this.round) this.round.replace(position);
    else this.createMatch(position);
    this.aiming.value = undefined;
    this.setStatus("live");
    this.pendingActions.resend();
  }

  private applyDiff(round: RoundHistory, diff: Diff): void {
    if (diff.seq !== round.seq + 1) {
      this.socket.reconnect();
      return;
    }
    const fresh = this.status.peek() === "live" && !document.hidden;
    round.advance(diff, { own: this.pendingActions.isCurrent(diff.id), fresh });
    if (diff.by === this.aiming.peek()?.side) this.aiming.value = undefined;
    this.pendingActions.committed(diff.id);
  }

  private createMatch(first: RoomPosition): void {
    const round = new RoundHistory(first, (signal) => getRoomLog(this.id, signal));
    const { aimSender, pendingActions } = this;
    this.round = round;
    this.match.value = {
      state: round.state,
      steps: round.steps,
      sides: this.sides,
      ready: this.ready,
      pending: pendingActions.pending,
      aiming: this.aiming,
      presence: this.presence,
      press: (unit, verb) => aimSender.press(unit, verb),
      aim: (pull) => aimSender.aim(pull),
      cancel: () => aimSender.cancel(),
      act(action) {
        aimSender.dropUnsent();
        return pendingActions.submit(action, round.position);
      },
    };
  }
}

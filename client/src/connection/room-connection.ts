/** Turns a room's socket into a `Match`: messages become signals, and actions become messages. */

import { batch, computed, signal } from "@preact/signals";
import { getRoomLog } from "../api/routes";
import type {
  Aiming,
  Diff,
  Doodle,
  FromClient,
  FromServer,
  Presence,
  Reaction,
  RoomLog,
  RoomPosition,
  Side,
  State,
} from "../generated/wire";
import { siteUrl } from "../lib/site-url";
import type { Match } from "../match/match";
import { refusalWords } from "../messages/refusals";
import { forgetRoom, forgetToken, trimSeatlessActions } from "../storage/forget";
import { forgetInvite } from "../storage/invites";
import { savePosition } from "../storage/positions";
import { heldSeat, type SeatKey, saveSeat, updateSeat } from "../storage/seats";
import { AimSender } from "./aim-sender";
import { areKnownEvents, isKnownState } from "./known-values";
import { applyPatch } from "./patch";
import { PendingActions } from "./pending-actions";
import { type CloseReason, RoomSocket } from "./room-socket";
import { RoundHistory } from "./round-history";

export type ConnectionStatus = "connecting" | "live" | "waking" | "reconnecting" | CloseReason;

/** Nobody is shown as away until the server has said so. */
const ALL_PRESENT: Presence = { t: "presence", online: [true, true], watchers: 0 };

export interface ConnectionOptions {
  /**
   * What to keep in the browser: the seat, with its position and waiting actions; or only those
   * actions, for a room that is not in the inbox. They are then sent when it is next opened.
   */
  readonly stored?: "seat" | "actions";
  /** The invite that came with the token, to be stored with the seat if the server accepts that. */
  readonly invite?: string;
}

export class RoomConnection {
  readonly status = signal<ConnectionStatus>("connecting");
  /** The match without its map, which is fetched apart. Undefined until the first snapshot. */
  readonly match = signal<Omit<Match<State>, "map"> | undefined>(undefined);
  /** The node knows `react` and `visible`. One of the first release does not, and sends no time. */
  readonly isModern = signal(false);

  private readonly reactionListeners = new Set<(reaction: Reaction) => void>();
  private readonly send = (message: FromClient) => this.socket.send(message);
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
  /** The present socket has been welcomed, so `isModern` is about its node. */
  private welcomed = false;
  private round?: RoundHistory;
  private pendingActions?: PendingActions;
  /** What is stored is stored under this, from the first snapshot on. */
  seat?: SeatKey;
  /** The newest position that the player had seen when they arrived, if they had seen any. */
  seenSeq?: number;

  /** The server is reachable, but cannot store the pending action for now. */
  readonly unavailable = computed(
    () => !!this.match.value && !!this.pendingActions?.unavailable.value,
  );

  constructor(
    readonly id: string,
    readonly token: string | undefined,
    private readonly options: ConnectionOptions = {},
  ) {
    this.socket = new RoomSocket(siteUrl(`ws/${id}`).href.replace(/^http/, "ws"), token, {
      onMessage: (message) => batch(() => this.receive(message)),
      onWake: () => this.wake(),
      onDrop: () => this.drop("reconnecting"),
      onFinalClose: (reason) => batch(() => this.end(reason)),
    });
    document.addEventListener("visibilitychange", this.sendVisibility);
  }

  /** The server answers requests, but no socket to it will open. */
  get blocked() {
    return this.socket.blocked;
  }

  /** The room's invite, if it is stored with this seat. Reads a signal. */
  get invite(): string | undefined {
    return this.seat && heldSeat(this.seat)?.invite;
  }

  /** The `seq` of the match's latest state. */
  get seq(): number {
    return this.round?.seq ?? 0;
  }

  /** Note that the player has had this position on the screen. */
  markSeen(seq: number): void {
    if (this.seat) updateSeat(this.seat, { seenSeq: seq });
  }

  /** It is dropped if there is no connection. Everyone is sent it, this page too. */
  react(what: Doodle): void {
    this.sendIfModern({ t: "react", what });
  }

  /** Calls `listener` with each reaction, until the returned function is called. */
  onReaction(listener: (reaction: Reaction) => void): () => void {
    this.reactionListeners.add(listener);
    return () => this.reactionListeners.delete(listener);
  }

  /** The server sends a turn notice only to a seat that is not looking. */
  private readonly sendVisibility = (): void => {
    if (this.sides.peek().length) this.sendIfModern({ t: "visible", on: !document.hidden });
  };

  private sendIfModern(message: FromClient): void {
    if (this.welcomed && this.isModern.peek()) this.send(message);
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.sendVisibility);
    this.socket.close();
    this.pendingActions?.close();
    this.round?.close();
  }

  private end(reason: CloseReason): void {
    this.drop(reason);
    this.close();
    if (!this.options.stored) return;
    if (reason === "gone") forgetRoom(this.id);
    if (reason === "denied" && this.token) forgetToken(this.id, this.token);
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
    this.pendingActions?.suspend();
    this.welcomed = false;
    this.aiming.value = undefined;
    this.setStatus(status);
  }

  private receive(message: FromServer): void {
    switch (message.t) {
      case "welcome":
        this.sides.value = message.sides;
        this.isModern.value = message.now !== undefined;
        this.welcomed = true;
        if (document.hidden) this.sendVisibility();
        break;
      case "snapshot":
        this.applySnapshot(message);
        break;
      case "diff":
        if (this.round) this.applyDiff(this.round, message);
        break;
      case "done":
        this.pendingActions?.committed(message.id);
        break;
      case "refused":
        this.pendingActions?.refused(message.id, {
          code: message.code,
          message: refusalWords(message),
        });
        break;
      case "aiming":
        this.aiming.value = message.unit === undefined ? undefined : message;
        break;
      case "presence":
        this.presence.value = message;
        if (!message.online[this.aiming.peek()?.side ?? 0]) this.aiming.value = undefined;
        break;
      case "reaction":
        for (const listener of this.reactionListeners) listener(message);
        break;
      case "pong":
        if (message.seq === this.round?.seq) this.setStatus("live");
        else this.socket.reconnect();
    }
  }

  private applySnapshot(position: RoomPosition): void {
    if (!isKnownState(position.state)) {
      this.end("outdated");
      return;
    }
    if (this.round) this.round.replace(position);
    else this.createMatch(position);
    this.aiming.value = undefined;
    this.setStatus("live");
    this.storePosition();
    this.pendingActions?.resume();
  }

  private applyDiff(round: RoundHistory, diff: Diff): void {
    if (diff.seq !== round.seq + 1) {
      this.socket.reconnect();
      return;
    }
    if (
      !areKnownEvents(diff.events) ||
      !isKnownState(applyPatch(round.position.state, diff.patch))
    ) {
      this.end("outdated");
      return;
    }
    const fresh = this.status.peek() === "live" && !document.hidden;
    round.advance(diff, { own: !!this.pendingActions?.isCurrent(diff.id), fresh });
    this.storePosition();
    if (diff.by === this.aiming.peek()?.side) this.aiming.value = undefined;
    this.pendingActions?.committed(diff.id);
  }

  private async fetchLog(signal: AbortSignal): Promise<RoomLog> {
    const log = await getRoomLog(this.id, signal);
    // Ending aborts the signal, so the log is not used.
    if (!log.diffs.every(({ events }) => areKnownEvents(events))) this.end("outdated");
    return log;
  }

  private storePosition(): void {
    if (this.options.stored !== "seat" || !this.seat || !this.round) return;
    savePosition(this.id, this.round.position);
  }

  private storeSeat(): void {
    const [{ id: room, token }, [side]] = [this, this.sides.peek()];
    if (!this.options.stored || !token || side === undefined) return;
    this.seat = { room, side };
    if (this.options.stored === "actions") {
      trimSeatlessActions(room);
      return;
    }
    saveSeat({ room, side, token, invite: this.options.invite });
    if (side === 1) forgetInvite(room);
    this.seenSeq = heldSeat(this.seat)?.seenSeq;
  }

  private createMatch(first: RoomPosition): void {
    this.storeSeat();
    const round = new RoundHistory(first, (signal) => this.fetchLog(signal));
    const pendingActions = new PendingActions(this.send, round, this.sides.peek(), this.seat);
    const { aimSender } = this;
    this.round = round;
    this.pendingActions = pendingActions;
    this.match.value = {
      state: round.state,
      steps: round.steps,
      hasHistory: round.loaded,
      sides: this.sides,
      ready: this.ready,
      waiting: pendingActions.waiting,
      pending: pendingActions.pending,
      aiming: this.aiming,
      presence: this.presence,
      press: (unit, verb) => aimSender.press(unit, verb),
      aim: (pull) => aimSender.aim(pull),
      cancel: () => aimSender.cancel(),
      act(action) {
        aimSender.dropUnsent();
        return pendingActions.submit(action);
      },
    };
  }
}

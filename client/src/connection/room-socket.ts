/**
 * A room's WebSocket. It pings the server after a silence, and reconnects if that goes unanswered.
 *
 * After a socket has failed to open, the next one waits until the server answers over HTTP. Firefox
 * holds back each new socket for longer after every failure, up to a minute. And if HTTP works
 * while sockets do not, the player can be told so.
 */

import { decode, encode } from "@msgpack/msgpack";
import { signal } from "@preact/signals";
import { isServerUp } from "../api/routes";
import { CloseCode, type FromClient, type FromServer, VERSION } from "../generated/wire";
import { backoffMs } from "../lib/delays";
import { serverClock } from "../lib/server-clock";

const PING_AFTER_MS = 2500;
const REPLACE_AFTER_MS = 9000;
const CHECK_EVERY_MS = 250;
/** A gap this long between two checks means that the tab was frozen or the device asleep. */
const SLEEP_GAP_MS = 5000;
/** When a tab wakes, any of these events may fire before the next periodic check. */
const WAKE_EVENTS = ["visibilitychange", "pointerdown", "keydown"];

/** Why the socket has closed and will not reconnect. */
export type CloseReason = "outdated" | "denied" | "gone";
const FINAL_CLOSES: Readonly<Record<number, CloseReason>> = {
  [CloseCode.BAD_HELLO]: "outdated",
  [CloseCode.WRONG_TOKEN]: "denied",
  [CloseCode.NO_SUCH_ROOM]: "gone",
};
/**
 * The server closes with the same code for a late hello as for one of the wrong version. So the
 * page counts as outdated only after this many such closes in a row.
 */
const HELLO_TRIES = 3;
/** One socket that fails beside a server that answers may be bad luck, such as a restart. */
const FAILURES_TO_BE_BLOCKED = 2;

export interface SocketListener {
  onMessage(message: FromServer): void;
  /** The tab was frozen or asleep. A `pong`, or a new socket's snapshot, will follow. */
  onWake(): void;
  onDrop(): void;
  onFinalClose(reason: CloseReason): void;
}

export class RoomSocket {
  /** The server answers requests, but sockets keep failing to open. */
  readonly blocked = signal(false);
  private socket?: WebSocket;
  /** The request that asks whether the server is up, while it is under way. */
  private upCheck?: Promise<boolean>;
  private lastSocketOpened = false;
  /** Sockets that have failed to open since one last did, or since the server was last down. */
  private failuresWhileUp = 0;
  private reconnectTimeout?: ReturnType<typeof setTimeout>;
  private readonly checkInterval = setInterval(() => this.check(), CHECK_EVERY_MS);
  private readonly listening = new AbortController();
  private failures = 0;
  private refusedHellos = 0;
  // These are `Date.now` times, because `performance.now` stands still while some devices sleep.
  private checkedAt = Date.now();
  private receivedAt = 0;
  /** When the hello or ping that is still unanswered was sent. */
  private probedAt?: number;
  /** When the latest hello or ping was sent, as a `performance.now` time. */
  private askedAt = 0;

  constructor(
    private readonly url: string,
    private readonly token: string | undefined,
    private readonly listener: SocketListener,
  ) {
    const options = { capture: true, signal: this.listening.signal };
    for (const type of WAKE_EVENTS) addEventListener(type, () => this.check(), options);
    addEventListener("online", () => this.socket || this.retry(), options);
    this.connect();
  }

  /** Does nothing while there is no open socket. */
  send(message: FromClient): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(encode(message, { ignoreUndefined: true }));
  }

  /** Close this socket and open another after a pause. The server then sends a snapshot. */
  reconnect(): void {
    this.disconnect();
    this.retryLater();
    this.listener.onDrop();
  }

  close(): void {
    this.disconnect();
    clearInterval(this.checkInterval);
    this.listening.abort();
  }

  private retryLater(): void {
    this.reconnectTimeout = setTimeout(() => this.retry(), backoffMs(this.failures++));
  }

  private async retry(): Promise<void> {
    this.disconnect();
    if (this.lastSocketOpened) return this.connect();
    const check = isServerUp();
    this.upCheck = check;
    const up = await check;
    if (this.upCheck !== check) return;
    this.failuresWhileUp = up ? this.failuresWhileUp + 1 : 0;
    this.blocked.value = this.failuresWhileUp > FAILURES_TO_BE_BLOCKED;
    if (up) this.connect();
    else this.retryLater();
  }

  private connect(): void {
    this.disconnect();
    this.lastSocketOpened = false;
    const socket = new WebSocket(this.url);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.lastSocketOpened = true;
      this.failuresWhileUp = 0;
      this.blocked.value = false;
      this.askedAt = performance.now();
      this.send({ t: "hello", v: VERSION, token: this.token });
    };
    socket.onmessage = ({ data }) => {
      this.detectSleep();
      if (socket === this.socket) this.receive(decode(data) as FromServer);
    };
    socket.onclose = ({ code }) => this.handleClose(FINAL_CLOSES[code]);
    this.socket = socket;
    this.receivedAt = this.probedAt = this.checkedAt = Date.now();
  }

  private disconnect(): void {
    clearTimeout(this.reconnectTimeout);
    this.upCheck = undefined;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private receive(message: FromServer): void {
    this.receivedAt = Date.now();
    if ("now" in message && message.now) serverClock.note(message.now, this.askedAt);
    if (message.t === "pong" || message.t === "snapshot") {
      this.probedAt = undefined;
      this.failures = this.refusedHellos = 0;
    }
    this.listener.onMessage(message);
  }

  private handleClose(reason: CloseReason | undefined): void {
    if (!reason || (reason === "outdated" && ++this.refusedHellos < HELLO_TRIES)) {
      this.reconnect();
    } else {
      this.close();
      this.listener.onFinalClose(reason);
    }
  }

  private check(): void {
    this.detectSleep();
    if (!this.socket) return;
    const silence = Date.now() - this.receivedAt;
    if (this.probedAt === undefined) {
      if (silence >= PING_AFTER_MS) this.ping();
    } else if (silence >= REPLACE_AFTER_MS && Date.now() - this.probedAt >= PING_AFTER_MS) {
      this.reconnect();
    }
  }

  private detectSleep(): void {
    const slept = Math.abs(Date.now() - this.checkedAt) >= SLEEP_GAP_MS;
    this.checkedAt = Date.now();
    if (slept) this.listener.onWake();
    if (!slept || !this.socket) return;
    // A reply to a ping sent before the sleep would carry an old `seq`, and prove nothing.
    if (this.probedAt === undefined) this.ping();
    else this.reconnect();
  }

  private ping(): void {
    this.probedAt = Date.now();
    this.askedAt = performance.now();
    this.send({ t: "ping" });
  }
}

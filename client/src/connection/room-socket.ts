/** A room's socket, kept alive: it is checked when silent and replaced when dead. */

import { decode, encode } from "@msgpack/msgpack";
import { backoff } from "../api/http";
import { type FromClient, type FromServer, VERSION } from "../generated/wire";

export const PING_AFTER_MS = 2500;
export const REPLACE_AFTER_MS = 9000;
const CHECK_EVERY_MS = 250;
/** A gap this long between two checks means that the tab was frozen or the device asleep. */
const SLEPT_MS = 5000;
/** Any of these can reach a woken tab before its timers run. */
const STIRRINGS = ["visibilitychange", "pointerdown", "keydown"];

/** Why a line has closed for good. */
export type Ending = "outdated" | "denied" | "gone";
const ENDINGS: Readonly<Record<number, Ending>> = {
  4400: "outdated",
  4403: "denied",
  4404: "gone",
};
/** A hello that a bad network held up is refused like a bad one, so one refusal proves nothing. */
const HELLO_TRIES = 3;

export interface Listener {
  heard(message: FromServer): void;
  /** Time has passed unseen. A `pong` or a new socket's snapshot will follow. */
  woke(): void;
  dropped(): void;
  ended(why: Ending): void;
}

export class Line {
  private socket?: WebSocket;
  private redial?: ReturnType<typeof setTimeout>;
  private readonly checker = setInterval(() => this.check(), CHECK_EVERY_MS);
  private readonly listening = new AbortController();
  private failures = 0;
  private refusedHellos = 0;
  // Wall-clock times, because `performance.now` stands still while some devices sleep.
  private checkedAt = Date.now();
  private heardAt = 0;
  /** When the hello or ping that is still unanswered was sent. */
  private askedAt?: number;

  constructor(
    private readonly url: string,
    private readonly token: string | undefined,
    private readonly listener: Listener,
  ) {
    const options = { capture: true, signal: this.listening.signal };
    for (const type of STIRRINGS) addEventListener(type, () => this.check(), options);
    addEventListener("online", () => this.socket || this.dial(), options);
    this.dial();
  }

  /** Does nothing while there is no open socket. */
  send(message: FromClient): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(encode(message, { ignoreUndefined: true }));
  }

  /** Give this socket up for a new one, which begins with a snapshot. */
  replace(): void {
    this.hangUp();
    this.redial = setTimeout(() => this.dial(), backoff(this.failures++));
    this.listener.dropped();
  }

  close(): void {
    this.hangUp();
    clearInterval(this.checker);
    this.listening.abort();
  }

  private dial(): void {
    this.hangUp();
    const socket = new WebSocket(this.url);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.send({ t: "hello", v: VERSION, token: this.token });
    socket.onmessage = ({ data }) => {
      this.noticeSleep();
      if (socket === this.socket) this.receive(decode(data) as FromServer);
    };
    socket.onclose = ({ code }) => this.closed(ENDINGS[code]);
    this.socket = socket;
    this.heardAt = this.askedAt = this.checkedAt = Date.now();
  }

  private hangUp(): void {
    clearTimeout(this.redial);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private receive(message: FromServer): void {
    this.heardAt = Date.now();
    if (message.t === "pong" || message.t === "snapshot") {
      this.askedAt = undefined;
      this.failures = this.refusedHellos = 0;
    }
    this.listener.heard(message);
  }

  private closed(ending: Ending | undefined): void {
    if (!ending || (ending === "outdated" && ++this.refusedHellos < HELLO_TRIES)) {
      this.replace();
    } else {
      this.close();
      this.listener.ended(ending);
    }
  }

  private check(): void {
    this.noticeSleep();
    if (!this.socket) return;
    const silence = Date.now() - this.heardAt;
    if (this.askedAt === undefined) {
      if (silence >= PING_AFTER_MS) this.ping();
    } else if (silence >= REPLACE_AFTER_MS && Date.now() - this.askedAt >= PING_AFTER_MS) {
      this.replace();
    }
  }

  private noticeSleep(): void {
    const slept = Math.abs(Date.now() - this.checkedAt) >= SLEPT_MS;
    this.checkedAt = Date.now();
    if (slept) this.listener.woke();
    if (!slept || !this.socket) return;
    // The answer to a question from before the sleep would vouch for an old position.
    if (this.askedAt === undefined) this.ping();
    else this.replace();
  }

  private ping(): void {
    this.askedAt = Date.now();
    this.send({ t: "ping" });
  }
}

/** A Punball room, played through the public contract from a game that was worked out in advance. */

import { randomBytes } from "node:crypto";
import { decode, encode } from "@msgpack/msgpack";
import WebSocket from "ws";

const PING = encode({ t: "ping" });
export const PING_AFTER_MS = 2500;

let visitors = 0;

/** The header by which a proxy would name one more visitor, who has their own rate limits. */
function newVisitor() {
  const n = visitors++;
  return { "X-Forwarded-For": `10.${n >> 16}.${(n >> 8) & 255}.${n & 255}` };
}

export async function post(url, body, headers = newVisitor()) {
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** A socket that pings and reconnects as the page does. */
export class Member {
  constructor(url, token, heard, sawAim, headers = newVisitor()) {
    Object.assign(this, { url, token, heard, sawAim, headers, failures: 0 });
    this.dial();
  }

  seated() {
    return new Promise((resolve) => {
      this.onSnapshot = resolve;
    });
  }

  dial() {
    this.socket = new WebSocket(this.url, { headers: this.headers });
    this.socket.on("open", () => this.socket.send(encode({ t: "hello", v: 1, token: this.token })));
    this.socket.on("message", (data) => this.hear(data));
    this.socket.on("error", () => {});
    this.socket.on("close", () => {
      const pause = Math.min(250 * 2 ** this.failures++, 4000) * (0.5 + Math.random() / 2);
      setTimeout(() => this.dial(), pause);
    });
  }

  hear(data) {
    this.heardAt = Date.now();
    // `t` comes first, so a message is told by its first bytes, and most are never decoded.
    const kind = data.latin1Slice(4, 8);
    if (kind === "diff") this.heard(data.length, data);
    else if (kind === "aimi") this.sawAim();
    else if (kind === "refu") throw new Error(JSON.stringify(decode(data)));
    else if (kind === "snap") {
      this.failures = 0;
      this.onSnapshot(data);
    }
  }

  pingIfQuiet() {
    if (Date.now() - this.heardAt < PING_AFTER_MS || this.socket.readyState !== WebSocket.OPEN)
      return;
    this.heardAt = Date.now();
    this.socket.send(PING);
  }
}

const frames = [];

/** Encoded once for all rooms, with an id as long as the page's own. */
function frameOf(n, action) {
  frames[n] ??= encode({ t: "act", id: randomBytes(8).toString("hex"), seq: n + 1, action });
  return frames[n];
}

/** The members take the `nodes` in turn. */
export async function punball({ url, nodes, options, script }, spectators, heard, sawAim) {
  const players = [newVisitor(), newVisitor()];
  const room = { game: "punball", mode: "friend", options };
  const made = await post(`${url}/api/rooms`, room, players[0]);
  const guest = randomBytes(16).toString("hex");
  await post(
    `${url}/api/rooms/${made.room}/join`,
    { invite: made.invite, token: guest },
    players[1],
  );
  const members = [];
  for (const token of [made.token, guest, ...Array(spectators).fill(null)]) {
    const node = nodes[members.length % nodes.length];
    members.push(
      new Member(
        `ws${node.slice(4)}/ws/${made.room}`,
        token,
        heard,
        sawAim,
        players[members.length],
      ),
    );
    await members.at(-1).seated();
  }
  const send = (n, message) => members[script[n].side].socket.send(encode(message));
  return {
    members,
    act: (n) => members[script[n].side].socket.send(frameOf(n, script[n].action)),
    press: (n) => send(n, { t: "press", unit: script[n].action.unit, do: script[n].action.do }),
    aim: (n) => send(n, { t: "aim", pull: [100 * Math.random(), 100 * Math.random()] }),
  };
}

/**
 * The load, for all three servers. Each line of input is a command as JSON, and gets one in answer.
 *
 * A server's `open(target, spectators, heard, sawAim)` gives a room with `act(n)`, and for live aim
 * `press(n)` and `aim(n)`. It calls `heard(bytes)` for each update that each member of the room
 * receives, and `sawAim()` for each relayed press or aim.
 */

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { awaitTimeouts, openClocked } from "./clocks.js";
import { boardgame, colyseus } from "./peers.js";
import { punball } from "./punball.js";

const OPENERS = { punball, colyseus, boardgame };
const OPENED_AT_ONCE = 20;
const TICK_MS = 1;
const AIMS_PER_SECOND = 20;
const GIVE_UP_AFTER_MS = 60_000;

let target;
const rooms = [];
let tally;

/** One room, which has at most one action in flight. */
class LoadedRoom {
  played = 0;
  awaited = 0;

  async open(spectators) {
    this.size = 2 + spectators;
    const [heard, sawAim] = [(bytes) => this.heard(bytes), () => tally.relayed++];
    this.sockets = await OPENERS[target.name](target, spectators, heard, sawAim);
    rooms.push(this);
  }

  act() {
    this.awaited = this.size;
    this.sentAt = performance.now();
    this.sockets.act(this.played++);
  }

  heard(bytes) {
    if (!this.awaited) return;
    tally.deliveries++;
    tally.bytes += bytes;
    if (--this.awaited) return;
    tally.latencies.push(performance.now() - this.sentAt);
    this.onAnswer?.();
    if (tally.eager?.(this)) this.act();
  }

  /** A press, a second of aiming, and the action. A move is then landed. */
  async takeTurn() {
    await this.windUp(1);
    do {
      await new Promise((resolve) => {
        this.onAnswer = resolve;
        this.act();
      });
    } while (target.script[this.played].action.do === "land");
  }

  async windUp(seconds) {
    this.sockets.press(this.played);
    for (let aims = 0; aims < seconds * AIMS_PER_SECOND; aims++) {
      await sleep(1000 / AIMS_PER_SECOND);
      this.sockets.aim(this.played);
    }
  }
}

function startTally(eager) {
  tally = { deliveries: 0, bytes: 0, relayed: 0, latencies: [], eager };
}

/** Runs `work` in every room, with their starts spread evenly over `spreadMs`. */
async function inEveryRoom(spreadMs, work) {
  startTally();
  const start = (room, n) => sleep((n * spreadMs) / rooms.length).then(() => work(room));
  await Promise.all(rooms.map(start));
  await sleep(100);
}

/** Calls `work` with each room in turn, `rate` times a second in all. */
async function pace(seconds, rate, work) {
  const start = performance.now();
  let done = 0;
  for (let elapsed = 0; elapsed < seconds; elapsed = (performance.now() - start) / 1000) {
    for (; done < elapsed * rate; done++) work(rooms[done % rooms.length]);
    await sleep(TICK_MS);
  }
}

const COMMANDS = {
  target(chosen) {
    target = chosen;
    return {};
  },

  async open({ rooms: count, spectators }) {
    let left = count;
    const opener = async () => {
      while (left-- > 0) await new LoadedRoom().open(spectators);
    };
    await Promise.all(Array.from({ length: OPENED_AT_ONCE }, opener));
    return {};
  },

  /** At `rate` actions a second; else each room as soon as it may, until `seconds` or `until`. */
  async play({ seconds, rate, until = Infinity, pings }) {
    const end = performance.now() + 1000 * seconds;
    const eager = (room) => performance.now() < end && room.played < until;
    startTally(rate ? undefined : eager);
    const members = pings ? rooms.flatMap(({ sockets }) => sockets.members) : [];
    let next = 0;
    const pinger = setInterval(() => {
      for (let n = 0; n < members.length / 25; n++) members[next++ % members.length].pingIfQuiet();
    }, 10);
    if (rate) await pace(seconds, rate, (room) => room.awaited || room.act());
    else for (const room of rooms) room.act();
    while (rooms.some((room) => room.awaited)) await sleep(20);
    clearInterval(pinger);
    const { deliveries, bytes, latencies } = tally;
    latencies.sort((a, b) => a - b);
    const [p50, p99] = [0.5, 0.99].map((share) => latencies[Math.floor(share * latencies.length)]);
    return { actions: latencies.length, deliveries, bytes, p50, p99 };
  },

  /** This and `turns` must come before `play`, while every room's next action is a gesture. */
  async aim({ seconds }) {
    await inEveryRoom(1000 / AIMS_PER_SECOND, (room) => room.windUp(seconds));
    return { aims: tally.relayed };
  },

  async turns({ each }) {
    await inEveryRoom(1000, async (room) => {
      for (let turn = 0; turn < each; turn++) await room.takeTurn();
    });
    const turns = each * rooms.length;
    // An aim that a server dropped would flatter it.
    if (tally.relayed < 0.99 * turns * (1 + AIMS_PER_SECOND)) throw new Error("Aims were lost");
    return { turns };
  },

  clocked: (asked) => openClocked(target.url, asked),
  timeouts: awaitTimeouts,

  /** Answers when every socket has been given a new snapshot. */
  async resume() {
    await Promise.all(
      rooms.flatMap(({ sockets }) => sockets.members.map((member) => member.seated())),
    );
    return {};
  },
};

setInterval(() => {
  const longAgo = performance.now() - GIVE_UP_AFTER_MS;
  if (rooms.some((room) => room.awaited && room.sentAt < longAgo)) {
    throw new Error("An action was never answered");
  }
}, GIVE_UP_AFTER_MS / 10);

for await (const line of createInterface({ input: process.stdin })) {
  const command = JSON.parse(line);
  console.log(JSON.stringify(await COMMANDS[command.do](command)));
}
process.exit();

/** Clocked rooms whose players are connected and never act, and how late their timeouts arrive. */

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { decode } from "@msgpack/msgpack";
import { Member, PING_AFTER_MS, post } from "./punball.js";

const GAMES = ["punball", "paperballs"];
const OPENED_AT_ONCE = 20;
const SHORTEST_CLOCK = 5;
const GIVE_UP_AFTER_MS = 30_000;
const PING_EVERY_MS = 10;
/** Each socket is looked at this often, as the page looks at its own. */
const CHECK_EVERY_MS = 250;

const rooms = [];

class ClockedRoom {
  members = [];
  /** When each player got the first diff since the join. */
  heardAt = [];

  /** A clock is whole seconds, so the deadline falls in the second after `dueAt`. */
  async open(url, game, dueAt) {
    const clock = Math.ceil((dueAt - Date.now()) / 1000);
    if (clock < SHORTEST_CLOCK) throw new Error("The rooms took too long to open");
    const made = await post(`${url}/api/rooms`, { game, mode: "friend", options: { clock } });
    const guest = randomBytes(16).toString("hex");
    await post(`${url}/api/rooms/${made.room}/join`, { invite: made.invite, token: guest });
    for (const [side, token] of [made.token, guest].entries()) {
      const member = new Member(`ws${url.slice(4)}/ws/${made.room}`, token, (_, diff) => {
        this.heardAt[side] ??= Date.now();
        // It is decoded afterwards, to leave the CPU to the server meanwhile.
        this.diff ??= diff;
      });
      this.members.push(member);
      this.deadline = decode(await member.seated()).state.deadline;
    }
    rooms.push(this);
  }

  /** Infinity until both players have heard. */
  get lateMs() {
    return Math.max(this.heardAt[0] ?? Infinity, this.heardAt[1] ?? Infinity) - this.deadline;
  }

  /** A timeout that is too late is not applied, and its diff only starts the clock again. */
  get timedOut() {
    return !!this.diff && decode(this.diff).events.some((event) => event.e === "timeout");
  }
}

/** Opens rooms whose deadlines fall at random in the `seconds` that begin at `firstDue`, in Unix ms. */
export async function openClocked(url, { rooms: count, firstDue, seconds }) {
  let left = count;
  const opener = async () => {
    while (left-- > 0) {
      const dueAt = firstDue + 1000 * Math.floor(Math.random() * seconds);
      await new ClockedRoom().open(url, GAMES[left % GAMES.length], dueAt);
    }
  };
  await Promise.all(Array.from({ length: OPENED_AT_ONCE }, opener));
  return {};
}

/** Keeps every socket pinging until each room's first deadline has been heard of. */
export async function awaitTimeouts() {
  const members = rooms.flatMap((room) => room.members);
  const deadlines = rooms.map((room) => room.deadline).sort((a, b) => a - b);
  // Pages are not in step, so their first pings are spread out.
  for (const member of members) member.heardAt = Date.now() - Math.random() * PING_AFTER_MS;
  let next = 0;
  const pinger = setInterval(() => {
    const due = (members.length * PING_EVERY_MS) / CHECK_EVERY_MS;
    for (let n = 0; n < due; n++) members[next++ % members.length].pingIfQuiet();
  }, PING_EVERY_MS);
  const giveUpAt = deadlines.at(-1) + GIVE_UP_AFTER_MS;
  while (Date.now() < giveUpAt && rooms.some((room) => room.lateMs === Infinity)) await sleep(50);
  clearInterval(pinger);

  const late = rooms.map((room) => Math.min(room.lateMs, GIVE_UP_AFTER_MS)).sort((a, b) => a - b);
  const [p50, p99] = [0.5, 0.99].map((share) => late[Math.floor(share * late.length)]);
  return {
    span: (deadlines.at(-1) - deadlines[0]) / 1000,
    least: late[0],
    p50,
    p99,
    most: late.at(-1),
    missed: rooms.filter((room) => !room.timedOut).length,
  };
}

/** Rooms on the two peers, opened as `generator.js` describes. */

import { Client } from "@colyseus/sdk";
import { io } from "socket.io-client";
import { change } from "../peers/armies.js";

const COLYSEUS_PATCH = 15;

export async function colyseus({ url, script }, spectators, heard, sawAim) {
  const client = new Client(url);
  const members = [await client.create("battle")];
  while (members.length < 2 + spectators) members.push(await client.joinById(members[0].roomId));
  for (const member of members) {
    member.onMessage("aiming", sawAim);
    member.connection.transport.ws.addEventListener("message", ({ data }) => {
      if (new Uint8Array(data)[0] === COLYSEUS_PATCH) heard(data.byteLength);
    });
  }
  const send = (n, type, message) => members[script[n % script.length].side].send(type, message);
  return {
    act: (n) => send(n, "act", change(n)),
    press: (n) => send(n, "press", { unit: script[n].action.unit, do: script[n].action.do }),
    aim: (n) => send(n, "aim", { pull: [100 * Math.random(), 100 * Math.random()] }),
  };
}

export async function boardgame({ url }, spectators, heard) {
  const match = crypto.randomUUID();
  const members = [];
  while (members.length < 2 + spectators) {
    const socket = io(`${url}/battle`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", match, members.length < 2 ? `${members.length}` : null, undefined, 2);
    await new Promise((resolve) => socket.once("sync", resolve));
    socket.io.engine.on("message", (text) => text.includes('["update"') && heard(text.length));
    members.push(socket);
  }
  return {
    act(n) {
      const playerID = `${n % 2}`;
      const move = { type: "MAKE_MOVE", payload: { type: "act", args: [change(n)], playerID } };
      members[n % 2].emit("update", move, n, match, playerID);
    },
  };
}

/** A Colyseus room that holds 48 units, changes one for each action, and broadcasts at once. */

import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { armies } from "./armies.js";

const Unit = schema({ kind: t.string(), side: t.uint8(), x: t.float32(), y: t.float32() }, "Unit");
const State = schema({ turn: t.uint8(), units: t.map(Unit) }, "State");

class Battle extends Room {
  onCreate() {
    this.state = new State();
    this.patchRate = null;
    this.state.turn = 0;
    for (const [id, unit] of Object.entries(armies())) this.state.units.set(id, new Unit(unit));
    this.onMessage("act", (_, { unit, x, y }) => {
      Object.assign(this.state.units.get(unit), { x, y });
      this.state.turn = 1 - this.state.turn;
      this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("battle", Battle);
await server.listen(Number(process.argv[2]), "127.0.0.1");

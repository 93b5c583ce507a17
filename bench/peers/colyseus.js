/**
 * A Colyseus room that holds 48 units, changes one for each action, and broadcasts at once.
 * It relays presses and aims to everyone else.
 */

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
    this.onMessage("press", (client, { unit, do: verb }) => {
      this.pressed = { side: this.state.turn, unit, do: verb };
      this.broadcast("aiming", this.pressed, { except: client });
    });
    this.onMessage("aim", (client, { pull }) => {
      this.broadcast("aiming", { ...this.pressed, pull }, { except: client });
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("battle", Battle);
await server.listen(Number(process.argv[2]), "127.0.0.1");

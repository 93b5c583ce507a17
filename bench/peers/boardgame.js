/** A boardgame.io game that holds 48 units and changes one for each action, stored in memory. */

import { Server } from "boardgame.io/dist/cjs/server.js";
import { armies } from "./armies.js";

const battle = {
  name: "battle",
  setup: () => ({ units: armies() }),
  turn: { maxMoves: 1 },
  moves: {
    act({ G }, { unit, x, y }) {
      Object.assign(G.units[unit], { x, y });
    },
  },
};

const { app, db } = Server({ games: [battle], origins: [] });
await db.connect();
app.listen(Number(process.argv[2]), "127.0.0.1");

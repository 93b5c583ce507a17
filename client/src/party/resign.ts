import { effect } from "@preact/signals";
import { RoomConnection } from "../connection/room-connection";
import type { State } from "../generated/wire";
import type { Match } from "../match/match";

/** Resigns the token's match in this room, if it is under way. It waits for the network. */
export async function resign(room: string, token: string): Promise<void> {
  const connection = new RoomConnection(room, token);
  const match = await opened(connection);
  if (match?.state.peek().status === "playing") await match.act({ do: "resign" });
  connection.close();
}

/** Undefined if the server will not open the room for this token. */
async function opened(connection: RoomConnection): Promise<Omit<Match<State>, "map"> | undefined> {
  let stop = () => {};
  await new Promise<void>((resolve) => {
    stop = effect(() => {
      if (!["connecting", "reconnecting"].includes(connection.status.value)) resolve();
    });
  });
  stop();
  return connection.match.peek();
}

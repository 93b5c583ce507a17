import { getRoomChanges } from "../api/routes";
import { MOST_ROOMS_POLLED, type State } from "../generated/wire";
import { sendLater, waitingActions } from "../storage/actions";
import { knownPosition } from "../storage/positions";
import { type Seat, seats } from "../storage/seats";

function mayGoOn({ side }: Seat, state: State | undefined): boolean {
  return state?.paired_by === "queue" && (state.status !== "over" || !!state.rematch?.[side]);
}

/**
 * Keeps a player out of two quick matches at once. It withdraws their requests for a rematch, and
 * returns the room of a match that is still under way. If the server does not answer, there is none.
 */
export async function settleEarlierMatches(): Promise<string | undefined> {
  const open = seats()
    .filter((seat) => mayGoOn(seat, knownPosition(seat.room)?.state))
    .slice(0, MOST_ROOMS_POLLED);
  if (!open.length) return undefined;
  const unknown = Object.fromEntries(open.map(({ room }) => [room, -1]));
  const changes = await getRoomChanges(unknown).catch(() => undefined);
  for (const seat of open) {
    const { seq = 0, state } = changes?.rooms[seat.room] ?? {};
    if (!mayGoOn(seat, state) || waitingActions(seat).length) continue;
    if (state?.status !== "over") return seat.room;
    sendLater(seat, seq, { do: "rematch", withdraw: true });
  }
  return undefined;
}

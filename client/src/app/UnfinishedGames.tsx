import type { ApiError } from "../api/http";
import { getRoomPosition } from "../api/routes";
import { forgetRoom } from "../storage/forget";
import { type Seat, seats, updateSeat } from "../storage/seats";
import { LinkButton, useAsyncValue } from "../ui";
import { seatCaption } from "./seat-caption";

const MOST_SHOWN = 12;

function unfinishedSeats(): Seat[] {
  const unfinished = seats().filter((seat) => !seat.over);
  const rooms = unfinished.map((seat) => seat.room);
  return unfinished.filter(({ room }, at) => rooms.indexOf(room) === at).slice(0, MOST_SHOWN);
}

/**
 * Update a stored seat from the server, since its room may have ended or expired. Resolves to a few
 * words on what the room is waiting for.
 */
async function refreshSeat(seat: Seat): Promise<string> {
  try {
    const { state } = await getRoomPosition(seat.room);
    updateSeat(seat, { caption: seatCaption(state), over: state.status === "over" });
    if (state.status === "waiting") return "waiting for a friend";
    return state.mode !== "local" && state.turn === seat.side ? "your turn" : "";
  } catch (error) {
    if ((error as ApiError).code === "no_such_room") forgetRoom(seat.room);
    return "";
  }
}

export function UnfinishedGames() {
  const { value: statuses } = useAsyncValue(async () => {
    const asking = unfinishedSeats().map(
      async (seat) => [seat.room, await refreshSeat(seat)] as const,
    );
    return new Map(await Promise.all(asking));
  }, []);
  const shown = unfinishedSeats();
  if (!shown.length) return null;
  return (
    <nav class="unfinished" aria-label="Unfinished games">
      <h2>Carry on</h2>
      {shown.map(({ room, caption }) => (
        <LinkButton key={room} icon="play" href={`r/${room}`}>
          <span>{caption ?? "A new game"}</span>
          <small>{statuses?.get(room)}</small>
        </LinkButton>
      ))}
    </nav>
  );
}

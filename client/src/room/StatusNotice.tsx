import type { Room } from "../connection/room-connection";
import { BOT_SIDE, type State } from "../generated/wire";
import type { Match } from "../match/game-module";
import { shownNames } from "../match/names";
import { useLasting } from "../ui";

interface Props {
  readonly room: Room;
  readonly match: Match<State>;
  readonly denied: boolean;
}

/** What the page is waiting for, when that is anything but a player making up their mind. */
export function Notice({ room, match, denied }: Props) {
  const state = match.state.value;
  const connection = room.connection.value;
  const theirs = state.status === "playing" && !match.sides.value.includes(state.turn);
  const cut = useLasting(connection !== "live", 400);
  const away = useLasting(theirs && !match.presence.value.online[state.turn], 1500);
  const bots = theirs && state.mode === "bot" && state.turn === BOT_SIDE;
  const slow = useLasting(bots, 4000);
  const deniedLongAgo = useLasting(denied, 8000);

  let text = "";
  if (cut) text = connection === "waking" ? "Catching up…" : "Reconnecting…";
  else if (room.unavailable.value) text = "The server cannot save just now. Your move is kept…";
  else if (bots && away) text = "Waiting for the bot: no bot worker is running.";
  else if (slow) text = "Waiting for the bot to think…";
  else if (away) text = `${shownNames(state)[state.turn]} is away. The seat is kept.`;
  else if (denied && !deniedLongAgo) text = "That link holds no seat here, so you are watching.";
  return (
    <div class="notice" role="status">
      {text && <p>{text}</p>}
    </div>
  );
}

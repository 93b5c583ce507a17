import type { RoomConnection } from "../connection/room-connection";
import { BOT_SIDE, type State } from "../generated/wire";
import type { Match } from "../match/match";
import { shownNames } from "../match/names";
import { useSustained } from "../ui";

interface Props {
  readonly room: RoomConnection;
  readonly match: Match<State>;
  readonly denied: boolean;
}

/**
 * A notice of what the page is waiting for: the network, the server, the bot or an absent player.
 */
export function StatusNotice({ room, match, denied }: Props) {
  const state = match.state.value;
  const status = room.status.value;
  const theirTurn = state.status === "playing" && !match.sides.value.includes(state.turn);
  const disconnected = useSustained(status !== "live", 400);
  const away = useSustained(theirTurn && !match.presence.value.online[state.turn], 1500);
  const botsTurn = theirTurn && state.mode === "bot" && state.turn === BOT_SIDE;
  const slow = useSustained(botsTurn, 4000);
  const deniedLongAgo = useSustained(denied, 8000);

  let text = "";
  if (disconnected) text = status === "waking" ? "Catching up…" : "Reconnecting…";
  else if (room.unavailable.value) text = "The server cannot save just now. Your move is kept…";
  else if (botsTurn && away) text = "Waiting for the bot: no bot worker is running.";
  else if (slow) text = "Waiting for the bot to think…";
  else if (away) text = `${shownNames(state)[state.turn]} is away. The seat is kept.`;
  else if (denied && !deniedLongAgo) text = "That link holds no seat here, so you are watching.";
  return (
    <div class="notice" role="status">
      {text && <p>{text}</p>}
    </div>
  );
}

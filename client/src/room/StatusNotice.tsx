import type { ComponentChildren } from "preact";
import type { RoomConnection } from "../connection/room-connection";
import type { State } from "../generated/wire";
import type { Game } from "../match/game-module";
import type { Match } from "../match/match";
import { shownNames } from "../match/names";
import { isBot } from "../match/state";
import { m } from "../messages";
import { Button, fitText, useSustained } from "../ui";
import { timeoutNotice } from "./timeout-words";
import type { Remark } from "./use-remark";
import { waitingWords } from "./waiting-words";
import { naming } from "./words";

/** How long each kind of trouble must last before it is worth telling. */
const SLOW_NETWORK_MS = 400;
export const AWAY_MS = 1500;
const SLOW_BOT_MS = 4000;

interface Props {
  readonly room: RoomConnection;
  readonly game: Game;
  readonly match: Match<State>;
  readonly remark: Remark;
  /** What the turn that is being shown again did. */
  readonly summary: string | undefined;
  readonly stalled?: boolean;
}

/** The banner's one notice. Of all that could be said, it says the most pressing. */
export function StatusNotice({ room, game, match, remark, summary, stalled }: Props) {
  const delivery = useDeliveryWords(room, game, match);
  const opponent = useOpponentWords(match, stalled);
  const timeout = timeoutNotice(match.state.value, match.steps.value, match.sides.value);
  const dismissible = !delivery && !summary && remark.text;
  const words = delivery || summary || remark.text || timeout?.markup || opponent;
  return (
    <div class="notice" role="status">
      {words && <p ref={fitText}>{words}</p>}
      {dismissible && (
        <Button
          tone="bare"
          icon="close"
          aria-label={m.room.banner.dismiss()}
          onClick={remark.dismiss}
        />
      )}
    </div>
  );
}

/** Trouble with the network or the server, and the actions that are held up. */
function useDeliveryWords(room: RoomConnection, game: Game, match: Match<State>): string {
  const [status, waiting, words] = [room.status.value, match.waiting.value, m.room.notice];
  const disconnected = useSustained(status !== "live", SLOW_NETWORK_MS);
  const slow = useSustained(waiting.length > 0, SLOW_NETWORK_MS);
  const trouble = [];
  if (disconnected && room.blocked.value) trouble.push(words.blocked());
  else if (disconnected)
    trouble.push(status === "waking" ? words.catchingUp() : words.reconnecting());
  else if (room.unavailable.value) trouble.push(words.cannotSave());
  const held = slow || trouble.length ? waitingWords(game, waiting) : [];
  return [...trouble, ...held].join(" ");
}

/** Why the side to move is not moving. */
function useOpponentWords(match: Match<State>, stalled = false): ComponentChildren {
  const state = match.state.value;
  const theirTurn = state.status === "playing" && !match.sides.value.includes(state.turn);
  const botsTurn = theirTurn && isBot(state, state.turn);
  const away = useSustained(theirTurn && !match.presence.value.online[state.turn], AWAY_MS);
  const slow = useSustained(botsTurn, SLOW_BOT_MS);
  if (stalled) return m.room.notice.stalled();
  if (botsTurn && away) return m.room.notice.noWorker();
  if (slow) return m.room.notice.botThinks();
  const words = state.deadline ? m.room.notice.awayClocked : m.room.notice.away;
  return away && naming(words, shownNames(state)[state.turn]).markup;
}

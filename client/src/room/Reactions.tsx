import "./reactions.css";
import { useEffect, useState } from "preact/hooks";
import type { RoomConnection } from "../connection/room-connection";
import type { Doodle, Reaction, Side, State } from "../generated/wire";
import type { Match } from "../match/match";
import { shownNames } from "../match/names";
import { isTurnOf } from "../match/state";
import { m } from "../messages";
import { play } from "../sound/sounds";
import { storedSignal } from "../storage/stored-signal";
import { announce, Button } from "../ui";
import { DOODLES, DoodleDrawing } from "./doodles";

const SHOWN_MS = 3000;

/** Other people's reactions are neither shown nor read out. */
export const reactionsMuted = storedSignal("reactionsMuted", false);

export function toggleReactions(): void {
  reactionsMuted.value = !reactionsMuted.peek();
}

interface Props {
  readonly room: RoomConnection;
  readonly match: Match<State>;
  readonly side: Side;
}

/** For the Menu, which a watcher has too. */
export function MuteReactions() {
  const muted = reactionsMuted.value;
  return (
    <Button icon={muted ? "muted" : "smile"} onClick={toggleReactions}>
      {muted ? m.reactions.muted() : m.reactions.shown()}
    </Button>
  );
}

/** A side's latest reaction, for a moment. It lies on their name, and so never on the game. */
export function ReactionBubble({ room, match, side }: Props) {
  const [shown, setShown] = useState<{ readonly what: Doodle; readonly key: number }>();
  useEffect(() => {
    let timeout: ReturnType<typeof setTimeout> | undefined;
    const show = ({ what, side: from }: Reaction) => {
      const own = match.sides.peek().includes(side);
      // A newer server may know more doodles.
      if (from !== side || !DOODLES.includes(what) || (reactionsMuted.peek() && !own)) return;
      const [name, says] = [shownNames(match.state.peek())[side], m.reactions.says[what]()];
      announce(own ? m.reactions.sent({ says }) : m.reactions.received({ name, says }));
      // A player may be timing a stroke by ear, and the other side must not be able to spoil that.
      if (!document.hidden && !isTurnOf(match.sides.peek(), match.state.peek())) play("doodle");
      setShown({ what, key: performance.now() });
      clearTimeout(timeout);
      timeout = setTimeout(setShown, SHOWN_MS, undefined);
    };
    const stop = room.onReaction(show);
    return () => {
      stop();
      clearTimeout(timeout);
    };
  }, [room]);

  if (!shown) return null;
  return (
    <span key={shown.key} class="reaction" aria-hidden="true">
      <DoodleDrawing what={shown.what} />
      {m.reactions.says[shown.what]()}
    </span>
  );
}

import "./reactions.css";
import { useEffect, useState } from "preact/hooks";
import type { RoomConnection } from "../connection/room-connection";
import type { Doodle, Reaction, Side, State } from "../generated/wire";
import type { Match } from "../match/match";
import { shownNames } from "../match/names";
import { ownSide } from "../match/state";
import { m } from "../messages";
import { play } from "../sound/sounds";
import { storedSignal } from "../storage/stored-signal";
import { announce, Button, Dialog } from "../ui";
import { DOODLES, DoodleDrawing } from "./doodles";

const SHOWN_MS = 3000;

/** Other people's reactions are neither shown nor read out. */
const reactionsMuted = storedSignal("reactionsMuted", false);

interface Props {
  readonly room: RoomConnection;
  readonly match: Match<State>;
}

/** The banner's button, and the six doodles that it offers. */
export function ReactButton({ room, match }: Props) {
  const [open, setOpen] = useState(false);
  const [side, words] = [ownSide(match.sides.value), m.reactions];
  const close = () => setOpen(false);
  const offline = room.status.value !== "live";
  const send = (what: Doodle) => {
    room.react(what);
    close();
  };
  return (
    <>
      <Button
        tone="bare"
        icon="smile"
        class="react"
        aria-label={words.open()}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={words.title()} onClose={close}>
          <div class={`doodles side-${side}`}>
            {DOODLES.map((what) => (
              <Button key={what} tone="bare" disabled={offline} onClick={() => send(what)}>
                <DoodleDrawing what={what} />
                {words.says[what]()}
              </Button>
            ))}
          </div>
          {offline && <p class="small">{words.offline()}</p>}
          <MuteReactions />
        </Dialog>
      )}
    </>
  );
}

export function MuteReactions() {
  const muted = reactionsMuted.value;
  const toggle = () => {
    reactionsMuted.value = !muted;
  };
  return (
    <Button icon={muted ? "muted" : "smile"} onClick={toggle}>
      {muted ? m.reactions.muted() : m.reactions.shown()}
    </Button>
  );
}

/** A side's latest reaction, for a moment. It lies on their name, and so never on the game. */
export function ReactionBubble({ room, match, side }: Props & { readonly side: Side }) {
  const [shown, setShown] = useState<{ readonly what: Doodle; readonly key: number }>();
  useEffect(() => {
    let timeout: ReturnType<typeof setTimeout> | undefined;
    const show = ({ what, side: from }: Reaction) => {
      const own = match.sides.peek().includes(side);
      // A newer server may know more doodles.
      if (from !== side || !DOODLES.includes(what) || (reactionsMuted.peek() && !own)) return;
      const [name, says] = [shownNames(match.state.peek())[side], m.reactions.says[what]()];
      announce(own ? m.reactions.sent({ says }) : m.reactions.received({ name, says }));
      if (!document.hidden) play("doodle");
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

import "./reactions.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RoomConnection } from "../connection/room-connection";
import type { Doodle, Side } from "../generated/wire";
import { m } from "../messages";
import { Button, fitText } from "../ui";
import { DOODLES, DoodleDrawing } from "./doodles";
import { reactionsMuted, toggleReactions } from "./Reactions";

interface Props {
  readonly room: RoomConnection;
  readonly side: Side;
}

/**
 * The banner's button, and the six doodles that it offers. They open inside the banner and take no
 * touch that is not on them, so the game stays in view and in reach.
 */
export function ReactButton({ room, side }: Props) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLDivElement>(null);
  const strip = useRef<HTMLFieldSetElement>(null);
  const [words, muted] = [m.reactions, reactionsMuted.value];
  const offline = room.status.value !== "live";

  // A click leaves the focus with the game. Only a keyboard's user has it here, to be led about.
  useLayoutEffect(() => {
    if (open && button.current?.contains(document.activeElement)) focusFirst(strip.current);
  }, [open]);
  const close = () => {
    if (strip.current?.contains(document.activeElement)) focusFirst(button.current);
    setOpen(false);
  };

  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const closeIfOutside = ({ target }: Event) => {
      if (!(target instanceof Node && strip.current?.contains(target))) setOpen(false);
    };
    addEventListener("pointerdown", closeIfOutside, options);
    addEventListener("focusin", closeIfOutside, options);
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), options);
    return () => listening.abort();
  }, [open]);

  const send = (what: Doodle) => {
    room.react(what);
    close();
  };
  return (
    <>
      <div ref={button} class="react">
        <Button
          tone="bare"
          icon="smile"
          aria-label={words.open()}
          aria-expanded={open}
          onClick={() => setOpen(true)}
        />
      </div>
      {open && (
        <fieldset ref={strip} class={`doodles side-${side}`} aria-label={words.title()}>
          {DOODLES.map((what) => (
            <Button key={what} tone="bare" disabled={offline} onClick={() => send(what)}>
              <DoodleDrawing what={what} />
              <span ref={fitText}>{words.says[what]()}</span>
            </Button>
          ))}
          <Button tone="bare" icon={muted ? "smile" : "muted"} onClick={toggleReactions}>
            <span ref={fitText}>{muted ? words.unmute() : words.mute()}</span>
          </Button>
          <Button tone="bare" icon="close" aria-label={m.common.close()} onClick={close} />
        </fieldset>
      )}
    </>
  );
}

function focusFirst(within: HTMLElement | null): void {
  within?.querySelector<HTMLElement>("button:enabled")?.focus();
}

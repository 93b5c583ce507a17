import type { ComponentChildren } from "preact";
import type { State } from "../generated/wire";
import type { Challenge } from "../match/challenge";
import { gameNameOf } from "../match/state";
import { m } from "../messages";
import { muted, toggleMute } from "../sound/mute";
import { Button, Dialog, LinkButton } from "../ui";
import { SoloTask } from "./SoloTask";

interface Props {
  readonly state: State;
  readonly challenge: Challenge;
  readonly onShare: () => void;
  readonly onClose: () => void;
  /** More buttons. */
  readonly children: ComponentChildren;
}

export function SoloMenu({ state, challenge, onShare, onClose, children }: Props) {
  return (
    <Dialog title={m.room.menu.title()} onClose={onClose}>
      <SoloTask challenge={challenge} />
      <div class="menu">
        <Button icon={muted.value ? "muted" : "sound"} onClick={toggleMute}>
          {muted.value ? m.room.menu.soundOff() : m.room.menu.soundOn()}
        </Button>
        <LinkButton icon="help" href={`rules/${gameNameOf(state)}`}>
          {m.room.menu.rules()}
        </LinkButton>
        <Button icon="eye" onClick={onShare}>
          {m.solo.menu.watch()}
        </Button>
        {children}
        <LinkButton icon="home" href="./">
          {m.common.home()}
        </LinkButton>
      </div>
    </Dialog>
  );
}

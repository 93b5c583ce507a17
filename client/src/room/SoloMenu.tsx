import type { ComponentChildren } from "preact";
import type { State } from "../generated/wire";
import type { Challenge } from "../match/game-module";
import { m } from "../messages";
import { Button, Dialog, LinkButton, PrivacyLink } from "../ui";
import { SoloTask } from "./SoloTask";
import { SoundAndRules } from "./SoundAndRules";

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
        <SoundAndRules state={state} />
        <Button icon="eye" onClick={onShare}>
          {m.solo.menu.watch()}
        </Button>
        {children}
        <LinkButton icon="home" href="./">
          {m.common.home()}
        </LinkButton>
        <PrivacyLink />
      </div>
    </Dialog>
  );
}

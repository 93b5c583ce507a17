import type { State } from "../generated/wire";
import { gameNameOf } from "../match/state";
import { m } from "../messages";
import { muted, toggleMute } from "../sound/mute";
import { Button, LanguageSwitch, LinkButton } from "../ui";

/** The buttons with which every room's menu begins. */
export function SoundAndRules({ state }: { readonly state: State }) {
  return (
    <>
      <Button icon={muted.value ? "muted" : "sound"} onClick={toggleMute}>
        {muted.value ? m.room.menu.soundOff() : m.room.menu.soundOn()}
      </Button>
      <LinkButton icon="help" href={`rules/${gameNameOf(state)}`}>
        {m.room.menu.rules()}
      </LinkButton>
      <LanguageSwitch />
    </>
  );
}

import { useState } from "preact/hooks";
import type { Side, State } from "../generated/wire";
import { actOrThrow, type Match } from "../match/match";
import { COLOUR_NAMES, shownNames } from "../match/names";
import { gameNameOf } from "../match/state";
import { muted, toggleMute } from "../sound/mute";
import { playerName } from "../storage/player";
import { Button, Dialog, ErrorMessage, LinkButton, NameField, useAsyncAction } from "../ui";

interface Props {
  readonly match: Match<State>;
  readonly onClose: () => void;
}

export function MenuDialog({ match, onClose }: Props) {
  const [resigning, setResigning] = useState(false);
  const state = match.state.value;
  const sides = match.sides.value;
  if (resigning) return <ResignDialog match={match} onClose={onClose} />;
  return (
    <Dialog title="Menu" onClose={onClose}>
      <Button icon={muted.value ? "muted" : "sound"} onClick={toggleMute}>
        {muted.value ? "Sound is off" : "Sound is on"}
      </Button>
      <LinkButton icon="help" href={`rules/${gameNameOf(state)}`} target="_blank">
        Rules and keys
      </LinkButton>
      {sides.length > 0 && (state.status === "playing" || state.status === "between") && (
        <Button tone="red" icon="flag" onClick={() => setResigning(true)}>
          Resign
        </Button>
      )}
      <LinkButton icon="home" href="./">
        {sides.length && state.status !== "over" ? "Home (this game is kept)" : "Home"}
      </LinkButton>
      {sides.map((side) => (
        <RenameForm key={side} match={match} side={side} />
      ))}
    </Dialog>
  );
}

function RenameForm({ match, side }: { match: Match<State>; side: Side }) {
  const { names, mode } = match.state.value;
  const [name, setName] = useState(names[side]);
  const { error, perform } = useAsyncAction();
  const save = (event: Event) => {
    event.preventDefault();
    perform(async () => {
      await actOrThrow(match, { do: "name", name, side });
      if (mode !== "local") playerName.value = name.trim();
    });
  };
  return (
    <form class={`named side-${side}`} onSubmit={save}>
      <NameField
        label={mode === "local" ? `${COLOUR_NAMES[side]}’s name` : "Your name"}
        value={name}
        onChange={setName}
      />
      <Button type="submit" disabled={name.trim() === names[side]}>
        Save
      </Button>
      <ErrorMessage>{error}</ErrorMessage>
    </form>
  );
}

function ResignDialog({ match, onClose }: Props) {
  const { busy, error, perform } = useAsyncAction();
  const state = match.state.value;
  const who = state.mode === "local" ? ` for ${shownNames(state)[state.turn]}` : "";
  const resign = () => perform(() => actOrThrow(match, { do: "resign" }).then(onClose));
  return (
    <Dialog title={`Resign${who}?`} onClose={onClose}>
      <p>This ends the game, and the other side wins.</p>
      <ErrorMessage>{error}</ErrorMessage>
      <div class="buttons">
        <Button onClick={onClose}>Keep playing</Button>
        <Button tone="red" icon="flag" disabled={busy} onClick={resign}>
          Yes, resign
        </Button>
      </div>
    </Dialog>
  );
}

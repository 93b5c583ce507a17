import "./players-dialog.css";
import { useState } from "preact/hooks";
import type { Entrant, HostCommand, Party } from "../generated/wire";
import { locale, m, Name, rich } from "../messages";
import { cleanName } from "../storage/player";
import { Button, Dialog, ErrorMessage, NameField, useAsyncAction } from "../ui";

interface Props {
  readonly party: Party;
  readonly command: (fields: Omit<HostCommand, "token">) => Promise<void>;
  readonly onClose: () => void;
}

/** The host's list of entrants. It is in the alphabet's order, so that no row moves as points come. */
export function PlayersDialog({ party, command, onClose }: Props) {
  const [chosen, setChosen] = useState<{ id: string; to: "rename" | "remove" }>();
  const entrant = party.entrants.find(({ id }) => id === chosen?.id);
  const words = m.party.players;
  const Edit = chosen?.to === "rename" ? RenameDialog : RemoveDialog;
  return (
    <>
      <Dialog title={words.title()} onClose={onClose}>
        {party.entrants.length === 0 && <p>{m.party.roll.count({ count: 0 })}</p>}
        <ul class="party-players">
          {party.entrants
            .toSorted((a, b) => a.name.localeCompare(b.name, locale.value, { numeric: true }))
            .map(({ id, name, points }) => (
              <li key={id}>
                <Name>{name}</Name>
                <small>{party.status !== "waiting" && m.party.standings.points({ points })}</small>
                <Button
                  aria-label={words.renameWho({ name })}
                  onClick={() => setChosen({ id, to: "rename" })}
                >
                  {words.rename()}
                </Button>
                <Button
                  aria-label={words.removeWho({ name })}
                  onClick={() => setChosen({ id, to: "remove" })}
                >
                  {words.remove()}
                </Button>
              </li>
            ))}
        </ul>
      </Dialog>
      {entrant && <Edit entrant={entrant} command={command} onClose={() => setChosen(undefined)} />}
    </>
  );
}

type EditProps = Omit<Props, "party"> & { readonly entrant: Entrant };

function RenameDialog({ entrant, command, onClose }: EditProps) {
  const [name, setName] = useState(entrant.name);
  const { busy, error, perform } = useAsyncAction();
  const words = m.party.players;
  const submit = (event: Event) => {
    event.preventDefault();
    perform(() => command({ do: "rename", entrant: entrant.id, name }).then(onClose));
  };
  return (
    <Dialog title={rich(words.renameWho, { name: <Name>{entrant.name}</Name> })} onClose={onClose}>
      <form class="named" onSubmit={submit}>
        <NameField
          label={words.newName()}
          value={name}
          onChange={(typed) => setName(cleanName(typed))}
        />
        <Button type="submit" tone="yellow" disabled={busy}>
          {m.common.save()}
        </Button>
      </form>
      <p class="small">{words.orMadeUp()}</p>
      <ErrorMessage>{error}</ErrorMessage>
    </Dialog>
  );
}

function RemoveDialog({ entrant, command, onClose }: EditProps) {
  const { busy, error, perform } = useAsyncAction();
  const words = m.party.players;
  const remove = () => perform(() => command({ do: "remove", entrant: entrant.id }).then(onClose));
  return (
    <Dialog title={rich(words.question, { name: <Name>{entrant.name}</Name> })} onClose={onClose}>
      <p>{words.consequence()}</p>
      <ErrorMessage>{error}</ErrorMessage>
      <div class="buttons">
        <Button onClick={onClose}>{words.decline()}</Button>
        <Button tone="red" disabled={busy} onClick={remove}>
          {words.confirm()}
        </Button>
      </div>
    </Dialog>
  );
}

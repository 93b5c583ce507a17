import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Side, State } from "../generated/wire";
import { type Match, refusalToShow } from "../match/match";
import { m } from "../messages";
import { cleanName, playerName } from "../storage/player";
import { Button, ErrorMessage, NameField } from "../ui";

interface Props {
  readonly match: Match<State>;
  readonly side: Side;
  /** Called with a refusal that comes after the form has gone. */
  readonly onRefused: (message: string) => void;
}

/** A side's name. What is typed is saved however the field is left: by Enter, a tap or closing. */
export function RenameForm({ match, side, onRefused }: Props) {
  const { names, mode } = match.state.value;
  const [draft, setDraft] = useState<string>();
  const [error, setError] = useState<string>();
  const unsent = useRef<string>(undefined);
  const gone = useRef(false);

  async function save() {
    const name = unsent.current?.trim();
    unsent.current = undefined;
    const renaming = match.waiting.peek().some((action) => action.do === "name");
    if (name === undefined || (name === match.state.peek().names[side] && !renaming)) return;
    // The player may leave before the answer comes, so the name is remembered until it is refused.
    const remembered = playerName.peek();
    if (mode !== "local" && name === cleanName(name)) playerName.value = name;
    const answer = await match.act({ do: "name", name, side });
    if (!answer.ok && answer.code === "malformed" && playerName.peek() === name) {
      playerName.value = remembered === name ? "" : remembered;
    }
    const refusal = refusalToShow(answer);
    if (refusal) (gone.current ? onRefused : setError)(refusal);
  }

  useLayoutEffect(
    () => () => {
      gone.current = true;
      save();
    },
    [],
  );

  function type(name: string) {
    unsent.current = name;
    setDraft(name);
    setError(undefined);
  }

  function submit(event: Event) {
    event.preventDefault();
    save();
  }

  const saved = draft?.trim() === names[side];
  return (
    <form class={`named side-${side}`} onSubmit={submit} onFocusOut={save}>
      <NameField
        label={mode === "local" ? m.room.menu.sideName({ side }) : m.room.menu.yourName()}
        value={draft ?? names[side]}
        onChange={type}
      />
      <Button type="submit" disabled={draft === undefined || saved || !!error}>
        {m.common.save()}
      </Button>
      <ErrorMessage>{error}</ErrorMessage>
    </form>
  );
}

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PunballState } from "../../../generated/wire";
import { type Match, refusalToShow } from "../../../match/match";
import { m } from "../../../messages";
import { PlayerNameField } from "../../../room/PlayerNameField";
import { refuseName } from "../../../room/player-name";
import { playerName } from "../../../storage/player";
import { Button, ErrorMessage } from "../../../ui";

/**
 * Asks for the name that goes on the run's row. A rematch starts another run, and leaves this row
 * as it is for good, so whatever the player does next must send the name first.
 */
export function RunName({ match }: { readonly match: Match<PunballState> }) {
  const form = useRef<HTMLFormElement>(null);
  const [error, setError] = useState<string>();

  useLayoutEffect(() => {
    let sent: string | undefined;
    const save = async () => {
      const name = playerName.peek().trim();
      if (!name || name === (sent ?? match.state.peek().names[0])) return;
      sent = name;
      const answer = await match.act({ do: "name", name });
      if (sent === name) sent = undefined;
      // The field holds nothing else that is `malformed`, so the name is blocked, as it will say.
      if (!answer.ok && answer.code === "malformed") refuseName(name);
      else setError(refusalToShow(answer));
    };
    const saveUnlessTyping = ({ target }: Event) => {
      if (!(target instanceof Node && form.current?.contains(target))) save();
    };
    const listening = new AbortController();
    const { signal } = listening;
    form.current?.addEventListener("submit", save, { signal });
    form.current?.addEventListener("focusout", save, { signal });
    // On iOS a field keeps the focus when a button is tapped. Capturing runs this before the button.
    document.addEventListener("click", saveUnlessTyping, { signal, capture: true });
    return () => {
      listening.abort();
      save();
    };
  }, [match]);

  const name = playerName.value.trim();
  return (
    <form ref={form} class="named" onSubmit={(event) => event.preventDefault()}>
      <PlayerNameField label={m.run.name()} />
      <Button type="submit" disabled={!name || name === match.state.value.names[0]}>
        {m.common.save()}
      </Button>
      <ErrorMessage>{error}</ErrorMessage>
    </form>
  );
}

import "./set-up-page.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Mode } from "../generated/wire";
import type { Game, RoomOptions } from "../match/game-module";
import { m } from "../messages";
import { ClockChoice } from "../room/lazy-parts";
import { PlayerNameField } from "../room/PlayerNameField";
import { query, readEntry, writeEntry } from "../router";
import { lastModes, lastOptions } from "../storage/player";
import { Button, Choice, ErrorMessage, Page, useAsyncAction } from "../ui";
import { MODES, startChosen } from "./modes";

/** What has been chosen so far. The history entry keeps it, for a reload and for Back. */
interface Draft {
  readonly mode: Mode;
  readonly options: RoomOptions;
  /** It is kept apart from the options, which the home page's buttons reuse. */
  readonly clock?: number;
}

function firstDraft(game: string): Draft {
  const wanted = query("mode") ?? lastModes.value[game];
  const mode = MODES.find((known) => known === wanted) ?? "bot";
  return readEntry<Draft>("setUp") ?? { mode, options: lastOptions.value[game] ?? {} };
}

export function SetUpPage({ name, game }: { readonly name: string; readonly game: Game }) {
  const [draft, setDraft] = useState(() => firstDraft(name));
  const [submitted, setSubmitted] = useState<Draft>();
  const { busy, error, perform } = useAsyncAction();
  const { options } = draft;
  const mode = game.isSolo?.(options) ? "solo" : draft.mode;
  useLayoutEffect(() => writeEntry({ setUp: draft }), [draft]);

  const start = (event: Event) => {
    event.preventDefault();
    setSubmitted(draft);
    perform(async () => {
      await startChosen(name, game, mode, options, mode === "friend" ? draft.clock : undefined);
      // Only options that the server took are remembered, since the home page's buttons reuse them.
      const remembered = game.optionsToRemember?.(options) ?? options;
      lastOptions.value = { ...lastOptions.value, [name]: remembered };
      lastModes.value = { ...lastModes.value, [name]: draft.mode };
    });
  };

  return (
    <Page title={m.home.setUp.title({ game: game.title })} class="set-up">
      <form noValidate onSubmit={start}>
        <Choice<Mode>
          legend={m.home.setUp.play()}
          options={(mode === "solo" ? [mode] : MODES).map((each) => [each, m.home.setUp[each]()])}
          value={mode}
          onChange={(mode) => setDraft({ ...draft, mode })}
        />
        {mode === "friend" && (
          <ClockChoice value={draft.clock} onChange={(clock) => setDraft({ ...draft, clock })} />
        )}
        <game.SetUp
          mode={mode}
          options={options}
          onChange={(options) => setDraft((latest) => ({ ...latest, options }))}
        />
        {(mode === "bot" || mode === "friend") && <PlayerNameField />}
        <footer>
          <ErrorMessage>{submitted === draft ? error : undefined}</ErrorMessage>
          <Button type="submit" tone="yellow" icon="pencil" class="big" disabled={busy}>
            {m.home.setUp.start()}
          </Button>
        </footer>
      </form>
    </Page>
  );
}

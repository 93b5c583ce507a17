import "./set-up-page.css";
import { useState } from "preact/hooks";
import type { Mode } from "../generated/wire";
import type { Game } from "../match/game-module";
import { PlayerNameField } from "../room/PlayerNameField";
import { startGame } from "../room/start-game";
import { lastOptions } from "../storage/player";
import { Button, Choice, ErrorMessage, Page, useAsyncAction } from "../ui";

export function SetUpPage({ name, game }: { readonly name: string; readonly game: Game }) {
  const [mode, setMode] = useState<Mode>("bot");
  const [options, setOptions] = useState(lastOptions.value[name] ?? {});
  const { busy, error, perform } = useAsyncAction();

  const begin = () =>
    perform(() => {
      lastOptions.value = {
        ...lastOptions.value,
        [name]: game.optionsToRemember?.(options) ?? options,
      };
      return startGame(name, mode, game.optionsForMode?.(options, mode) ?? options);
    });

  return (
    <Page title={`A game of ${game.title}`} class="set-up">
      <Choice<Mode>
        legend="Play"
        options={[
          ["bot", "The bot"],
          ["local", "Two here"],
          ["friend", "By link"],
        ]}
        value={mode}
        onChange={setMode}
      />
      <game.SetUp mode={mode} options={options} onChange={setOptions} />
      {mode !== "local" && <PlayerNameField />}
      <footer>
        <ErrorMessage>{error}</ErrorMessage>
        <Button tone="yellow" icon="pencil" class="big" disabled={busy} onClick={begin}>
          Start
        </Button>
      </footer>
    </Page>
  );
}

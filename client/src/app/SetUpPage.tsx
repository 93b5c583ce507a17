import { useState } from "preact/hooks";
import type { Game } from "../games/registry";
import type { Mode } from "../generated/wire";
import { startGame } from "../room/start-game";
import { lastOptions, playerName } from "../storage/player";
import { Button, Choice, ErrorMessage, NameField, useAsyncAction } from "../ui";
import { Page } from "../ui/Page";

export function SetUpPage({ name, game }: { readonly name: string; readonly game: Game }) {
  const [mode, setMode] = useState<Mode>("bot");
  const [options, setOptions] = useState(lastOptions.value[name] ?? {});
  const { busy, error, perform } = useAsyncAction();

  const begin = () =>
    perform(() => {
      lastOptions.value = { ...lastOptions.value, [name]: game.optionsToRemember(options) };
      return startGame(name, mode, mode === "bot" ? options : { ...options, round: undefined });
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
      {mode !== "local" && (
        <NameField
          label="Your name, if you like"
          value={playerName.value}
          onChange={(chosen) => {
            playerName.value = chosen;
          }}
        />
      )}
      <footer>
        <ErrorMessage>{error}</ErrorMessage>
        <Button tone="yellow" icon="pencil" class="big" disabled={busy} onClick={begin}>
          Start
        </Button>
      </footer>
    </Page>
  );
}

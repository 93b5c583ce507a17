import { useId } from "preact/hooks";
import type { Game } from "../match/game-module";
import { m } from "../messages";
import { startGame } from "../room/start-game";
import { lastOptions } from "../storage/player";
import { Button, ErrorMessage, useAsyncAction } from "../ui";
import { MODES, type Way } from "./modes";

const LOOKS = {
  bot: { tone: "yellow", icon: "pencil", class: "big" },
  local: { tone: "blue" },
  friend: { tone: "red" },
} as const;

/** A game on the home page. Its buttons start a match at once, with the options last chosen. */
export function GameCard({ name, game }: { readonly name: string; readonly game: Game }) {
  const { busy, error, perform } = useAsyncAction();
  const options = lastOptions.value[name] ?? {};
  const ways = MODES.map((mode) => {
    const applied = game.optionsForMode?.(options, mode) ?? options;
    return { mode, applied, details: game.describeOptions?.(applied, mode) };
  });
  const forgetOptions = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    // This button is about to go, and would take the focus with it.
    currentTarget.parentElement?.querySelector("button")?.focus();
    lastOptions.value = { ...lastOptions.value, [name]: {} };
  };

  return (
    <section class="offer" aria-label={game.title}>
      <figure class="scrap">
        <game.HomePicture />
      </figure>
      <h2 class="underlined">{game.title}</h2>
      <p class="blurb">{game.blurb}</p>
      <div class="ways">
        {ways.map(({ mode, applied, details }) => (
          <PlayButton
            key={mode}
            mode={mode}
            details={details}
            disabled={busy}
            onClick={() => perform(() => startGame(name, mode, applied))}
          />
        ))}
        {ways.some(({ details }) => details) && (
          <Button tone="bare" icon="replay" class="usual" onClick={forgetOptions}>
            {m.home.usualGame()}
          </Button>
        )}
      </div>
      <ErrorMessage>{error}</ErrorMessage>
      <nav aria-label={m.home.moreOf({ game: game.title })}>
        <a href={`new/${name}`}>{game.setUpLabel}</a>
        <a href={`rules/${name}`}>{m.home.rules()}</a>
        {game.HomeLinks && <game.HomeLinks />}
      </nav>
      {game.HomeFooter && <game.HomeFooter />}
    </section>
  );
}

interface PlayButtonProps {
  readonly mode: Way;
  /** How the match will differ from the usual one. */
  readonly details?: string;
  readonly disabled: boolean;
  readonly onClick: () => void;
}

function PlayButton({ mode, details, ...rest }: PlayButtonProps) {
  const detailsId = useId();
  return (
    <div class={`way ${mode}`}>
      <Button {...LOOKS[mode]} aria-describedby={details ? detailsId : undefined} {...rest}>
        {m.home.play[mode]()}
      </Button>
      {details && <small id={detailsId}>{details}</small>}
    </div>
  );
}

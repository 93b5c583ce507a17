import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { LiveGames } from "../generated/wire";
import type { Game, RoomOptions } from "../match/game-module";
import { m } from "../messages";
import { QuickRow } from "../quick";
import { lastOptions } from "../storage/player";
import { Button, ErrorMessage, useAsyncAction } from "../ui";
import { MODES, startChosen, type Way } from "./modes";

const LOOKS = {
  bot: { tone: "yellow", icon: "pencil", class: "big" },
  local: { tone: "blue" },
  friend: { tone: "red" },
} as const;

interface Props {
  readonly name: string;
  readonly game: Game;
  readonly live: LiveGames | undefined;
}

/** A game on the home page. Its buttons start a match at once, with the options last chosen. */
export function GameCard({ name, game, live }: Props) {
  const { busy, error, perform } = useAsyncAction();
  const options = lastOptions.value[name] ?? {};
  const remember = (chosen: RoomOptions) => {
    lastOptions.value = { ...lastOptions.value, [name]: chosen };
  };
  const usual = game.usualOptions?.(options) ?? {};
  const describe = (mode: Way, chosen = options) => game.describeOptions?.(chosen, mode) ?? "";
  const isUnusual = MODES.some((mode) => describe(mode) !== describe(mode, usual));
  const forgetOptions = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    // This button is about to go, and would take the focus with it.
    currentTarget.parentElement?.querySelector("button")?.focus();
    remember(usual);
  };

  return (
    <section class="offer" aria-label={game.title}>
      <header>
        <figure class="scrap">
          <game.HomePicture />
        </figure>
        <h2 class="underlined" translate={false}>
          {game.title}
        </h2>
        <p class="blurb">{game.blurb}</p>
      </header>
      {game.HomeChoice && <game.HomeChoice options={options} onChange={remember} />}
      <div class="ways">
        {MODES.map((mode) => (
          <PlayButton
            key={mode}
            mode={mode}
            details={describe(mode)}
            repeated={mode !== "bot" && describe("bot").includes(describe(mode))}
            namesOwnMap={typeof options.map === "object"}
            disabled={busy}
            onClick={() => perform(() => startChosen(name, game, mode, options))}
          >
            {mode === "bot" && game.BotChoice && (
              <game.BotChoice options={options} onChange={remember} />
            )}
          </PlayButton>
        ))}
        {isUnusual && (
          <Button tone="bare" icon="replay" class="usual" onClick={forgetOptions}>
            {m.home.usualGame()}
          </Button>
        )}
      </div>
      <ErrorMessage>{error}</ErrorMessage>
      <QuickRow name={name} live={live} />
      {game.HomeButtons && <game.HomeButtons />}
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
  /** Small print on the button, which says what it starts. */
  readonly details: string;
  /** The big button already shows these details, so only a screen reader is told them again. */
  readonly repeated: boolean;
  readonly namesOwnMap: boolean;
  readonly disabled: boolean;
  readonly onClick: () => void;
  /** Shown beside the button. */
  readonly children: ComponentChildren;
}

function PlayButton({ mode, details, repeated, namesOwnMap, children, ...rest }: PlayButtonProps) {
  const detailsId = useId();
  return (
    <div class={`way ${mode}`}>
      <Button {...LOOKS[mode]} aria-describedby={details ? detailsId : undefined} {...rest}>
        <span>
          {m.home.play[mode]()}
          {/* Hidden from the button's name, since it is its description. */}
          {details && (
            <small id={detailsId} aria-hidden="true" hidden={repeated} translate={!namesOwnMap}>
              {details}
            </small>
          )}
        </span>
      </Button>
      {children}
    </div>
  );
}

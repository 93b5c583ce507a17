import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { State } from "../generated/wire";
import type { Game } from "../match/game-module";
import { actOrThrow, type Match } from "../match/match";
import { shownNames } from "../match/names";
import { ownSide } from "../match/state";
import { Button, ErrorMessage, useAsyncAction } from "../ui";
import { endReason, headline } from "./words";

interface Props {
  readonly game: Game;
  readonly match: Match<State>;
  readonly state: State;
  /** More buttons. */
  readonly children: ComponentChildren;
}

export function ResultCard({ game, match, state, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  const { busy, error, perform } = useAsyncAction();
  const sides = match.sides.value;
  const you = ownSide(sides);
  const asker = ([0, 1] as const).find((side) => state.rematch?.[side]);
  useEffect(() => heading.current?.focus(), []);

  const rematch = () => perform(() => actOrThrow(match, { do: "rematch" }));
  const save = () => perform(async () => download(await game.picture(match), `${game.title}.png`));
  return (
    <section class="card scrap" aria-label="Result">
      <h2 ref={heading} tabIndex={-1}>
        {headline(state, sides)} <small>{endReason(game, state)}</small>
      </h2>
      {game.ResultDetails && <game.ResultDetails match={match} state={state} />}
      {asker !== undefined && (
        <p role="status">
          {asker === you ? "You have" : `${shownNames(state)[asker]} has`} asked for a rematch.
        </p>
      )}
      {state.status === "over" && sides.length > 0 && (
        <Button
          tone="yellow"
          icon="pencil"
          class="big"
          disabled={busy || (asker !== undefined && asker === you)}
          onClick={rematch}
        >
          Rematch
        </Button>
      )}
      <ErrorMessage>{error}</ErrorMessage>
      <div class="buttons">
        <Button icon="picture" onClick={save}>
          Save picture
        </Button>
        {children}
      </div>
    </section>
  );
}

function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { download: name.toLowerCase() });
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

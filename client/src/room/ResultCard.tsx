import type { ComponentChildren } from "preact";
import type { State } from "../generated/wire";
import type { Game } from "../match/game-module";
import type { Match } from "../match/match";
import { m } from "../messages";
import { Button, ErrorMessage, fitText, LinkButton } from "../ui";
import { Rematch } from "./Rematch";
import { lossOnTimeRule } from "./timeout-words";
import { usePicture } from "./use-picture";
import { endReason, headline } from "./words";

interface Props {
  readonly game: Game;
  readonly match: Match<State>;
  readonly state: State;
  readonly onReplay: () => void;
  /** More ways to go on. */
  readonly children: ComponentChildren;
}

export function ResultCard({ game, match, state, onReplay, children }: Props) {
  const picture = usePicture(game, match);
  const sides = match.sides.value;
  const inParty = state.paired_by === "party";
  // A party's page has its own way on. Someone who came by a watch link has none.
  const offersHome = !inParty || !children;
  const rule = match.hasHistory.value && lossOnTimeRule(state, match.steps.value);
  const heading = (
    <h2 tabIndex={-1}>
      {headline(state, sides).markup} <small>{endReason(game, state, sides).markup}</small>
    </h2>
  );
  if (state.unjoined) {
    return (
      <section class="card scrap" aria-label={m.room.card.result()}>
        {heading}
        <LinkButton tone="yellow" icon="home" href="./">
          {m.common.home()}
        </LinkButton>
      </section>
    );
  }
  return (
    <section class="card scrap" aria-label={m.room.card.result()}>
      {heading}
      {rule && <p class="small">{rule}</p>}
      {game.ResultDetails && <game.ResultDetails match={match} state={state} />}
      {state.status === "over" && !inParty && <Rematch match={match} />}
      {children}
      <p class="small" role="status">
        {picture.waiting && m.room.picture.waiting()}
      </p>
      {picture.failed && <ErrorMessage>{m.room.picture.failed()}</ErrorMessage>}
      <div ref={fitText} class="buttons keepsakes">
        <Button icon="picture" onClick={picture.save}>
          {m.room.picture.save()}
        </Button>
        <Button icon="play" onClick={onReplay}>
          {m.room.replay.title()}
        </Button>
        {offersHome && <LinkButton icon="home" href="./" aria-label={m.common.home()} />}
      </div>
    </section>
  );
}

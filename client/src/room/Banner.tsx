import type { ComponentChildren } from "preact";
import type { State } from "../generated/wire";
import type { Game } from "../match/game-module";
import type { Match } from "../match/match";
import { shownNames } from "../match/names";
import { Icon } from "../ui";
import { headline } from "./words";

interface Props {
  readonly game: Game;
  readonly match: Match<State>;
  readonly state: State;
  /** The two buttons, left and right. */
  readonly children: ComponentChildren;
}

/** The top of the room screen: whose turn it is, then the names and tallies. */
export function Banner({ game, match, state, children }: Props) {
  const { watchers } = match.presence.value;
  const names = shownNames(state);
  const lit = state.status === "playing" ? state.turn : state.result?.winner;
  return (
    <header class="banner">
      {children}
      <h1 key={lit} class={`shaded ${lit === undefined ? "" : `side-${lit}`}`}>
        <span>{headline(state, match.sides.value)}</span>
      </h1>
      <div class="tallies">
        {([0, 1] as const).map((side) => (
          <p key={side} class={`side-${side}`}>
            <bdi>{names[side]}</bdi> <game.Tally state={state} side={side} />
          </p>
        ))}
        <p class="caption">
          <span>{game.caption(state)}</span>
          {watchers > 0 && (
            <span class="watchers" title="Watching">
              <Icon name="eye" />
              {watchers}
              <span class="unseen"> watching</span>
            </span>
          )}
        </p>
      </div>
    </header>
  );
}

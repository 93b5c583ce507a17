import type { ComponentChildren } from "preact";
import type { State } from "../generated/wire";
import { starsFor } from "../match/challenge";
import type { Challenge, Game } from "../match/game-module";
import { m } from "../messages";
import { Button } from "../ui";
import { Stars } from "./Stars";
import { endReason, headline } from "./words";

interface Props {
  readonly game: Game;
  readonly state: State;
  readonly challenge: Challenge;
  readonly onRetry?: () => void;
  readonly onReplay: () => void;
  /** The way on. Without one, that is Try again. */
  readonly children?: ComponentChildren;
}

export function isSolved({ result }: State): boolean {
  return result?.winner === 0;
}

/** A win's turns against par, in a few words. */
export function turnsAgainstPar(turns: number, par: number | undefined): string {
  const words = m.solo.result;
  if (!par) return words.turns({ turns });
  if (turns === par) return words.par({ turns });
  return turns < par ? words.underPar({ turns }) : words.overPar({ turns, over: turns - par });
}

export function SoloResult({ game, state, challenge, onRetry, onReplay, children }: Props) {
  const [{ turns, par }, solved] = [challenge, isSolved(state)];
  const outOfTurns = state.result?.reason === "length";
  const whyLost = outOfTurns ? m.solo.result.outOfTurns() : endReason(game, state, [0]).markup;
  const retry = onRetry && (
    <Button
      tone={children ? undefined : "yellow"}
      class={children ? undefined : "big"}
      icon="replay"
      onClick={onRetry}
    >
      {m.common.tryAgain()}
    </Button>
  );
  return (
    <section class="card scrap solo-result" aria-label={m.room.card.result()}>
      <h2 tabIndex={-1}>
        <span>
          {headline(state, []).markup}{" "}
          <small>{solved ? turnsAgainstPar(turns, par) : whyLost}</small>
        </span>
        {solved && par && <Stars count={starsFor(turns, par)} />}
      </h2>
      {children || retry}
      <div class="buttons keepsakes">
        {children && retry}
        <Button icon="play" onClick={onReplay}>
          {m.room.replay.title()}
        </Button>
      </div>
    </section>
  );
}

import { useEffect, useRef } from "preact/hooks";
import type { State } from "../generated/wire";
import type { Game } from "../match/game-module";
import type { Match } from "../match/match";
import { shownNames } from "../match/names";
import { hasEnded, isTurnOf, ownSide } from "../match/state";
import { play } from "../sound/sounds";
import { announce, useTitle } from "../ui";
import { endReason, headline } from "./words";

/** Reports the match through screen-reader announcements, sounds and the tab's title. */
export function useAnnouncements(game: Game, match: Match<State>, shown: State): void {
  const sides = match.sides.value;
  const announced = useRef<State>(undefined);
  // The title follows the latest state, because animations lag far behind in a hidden tab.
  useTitle(`${headline(match.state.value, sides)} · ${game.title}`);

  useEffect(() => {
    const [before, steps] = [announced.current, match.steps.peek()];
    announced.current = shown;
    const from = steps.findIndex((step) => step.before === before);
    const to = steps.findIndex((step) => step.after === shown);
    const since = from < 0 ? [] : steps.slice(from, to + 1).slice(-4);
    const moved = since.some(({ before, after }) => before.turn !== after.turn);
    const news = since.map((step) => game.describe(step, shownNames(shown)));
    const changed = moved || before?.turn !== shown.turn || before.status !== shown.status;
    if (changed) news.push(headline(shown, sides), hasEnded(shown) ? endReason(game, shown) : "");
    for (const sentence of news.filter(Boolean)) announce(sentence);

    if (!before || !changed) return;
    const you = ownSide(sides);
    if (hasEnded(shown) && !hasEnded(before)) {
      play(you === undefined || shown.result?.winner === you ? "win" : "lose");
    } else if (isTurnOf(sides, shown)) play("turn");
  }, [shown]);
}

import { useEffect, useRef } from "preact/hooks";
import type { State } from "../generated/wire";
import { timedOutSide } from "../match/clock";
import type { Game } from "../match/game-module";
import type { Match, Step } from "../match/match";
import { shownNames } from "../match/names";
import type { Showing } from "../match/recap";
import { hasEnded, isRematchOffered, isTurnOf, ownSide } from "../match/state";
import { m } from "../messages";
import { play } from "../sound/sounds";
import { announce, useTitle } from "../ui";
import { describeStep } from "./turn-words";
import { endReason, headline } from "./words";

/** After a long gap, only this many of the steps in it are read out. */
const MOST_STEPS_READ = 4;

/**
 * Reports the match through screen-reader announcements, sounds and the tab's title. Unless `title`
 * is given, that says whose turn it is.
 */
export function useAnnouncements(
  game: Game,
  match: Match<State>,
  shown: State,
  showing: Showing<State> | undefined,
  title?: string,
): void {
  const [state, sides] = [match.state.value, match.sides.value];
  const you = ownSide(sides);
  const announced = useRef<State>(undefined);
  const recapped = useRef<readonly Step<State>[]>([]);
  const describe = (step: Step<State>) => describeStep(game, step, shownNames(state));

  // The title follows the latest state, because animations lag far behind in a hidden tab.
  const challenged = you !== undefined && isRematchOffered(state, you);
  const page = challenged ? m.room.headline.rematchAsked() : headline(state, sides).text;
  useTitle(m.common.pageTitle({ page: title ?? page, site: game.title }));
  useEffect(() => {
    if (challenged) play("turn");
  }, [challenged]);

  useEffect(() => {
    if (!showing) return;
    const { number, steps } = showing.turn;
    recapped.current = steps;
    say([
      showing.missed ? m.room.recap.missed() : m.room.recap.asked({ number }),
      ...steps.map(describe),
    ]);
  }, [showing]);

  useEffect(() => {
    if (showing) return;
    const before = announced.current;
    announced.current = shown;
    const since = stepsBetween(match.steps.peek(), before, shown);
    const moved = since.some(({ before, after }) => before.turn !== after.turn);
    const changed = moved || before?.turn !== shown.turn || before.status !== shown.status;
    say(since.filter((step) => !recapped.current.includes(step)).map(describe));
    if (!changed) return;
    say([headline(shown, sides).text, hasEnded(shown) ? endReason(game, shown, sides).text : ""]);

    if (!before) return;
    if (hasEnded(shown) && !hasEnded(before)) {
      if (shown.result?.reason === "abandoned") return;
      play(you === undefined || shown.result?.winner === you ? "win" : "lose");
    } else if (isTurnOf(sides, shown)) play("turn");
    else if (you !== undefined && timedOutSide(since.at(-1)) === you) play("refused");
  }, [shown, showing]);
}

function say(sentences: readonly string[]): void {
  for (const sentence of sentences.filter(Boolean)) announce(sentence);
}

function stepsBetween(steps: readonly Step<State>[], from: State | undefined, to: State) {
  const first = steps.findIndex(({ before }) => before === from);
  const last = steps.findIndex(({ after }) => after === to);
  return first < 0 ? [] : steps.slice(first, last + 1).slice(-MOST_STEPS_READ);
}

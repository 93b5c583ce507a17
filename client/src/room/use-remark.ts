import { useEffect, useState } from "preact/hooks";
import type { State } from "../generated/wire";
import type { Match } from "../match/match";
import { isSameInPlay } from "../match/state";

/** Something to tell the player once, such as a refusal whose dialog has closed. */
export interface Remark {
  readonly text: string | undefined;
  show(text: string): void;
  dismiss(): void;
}

/**
 * A remark lasts until it is dismissed or the game moves on. For a watcher, who is told why they
 * are one, only the end of the round counts as that. `given` is shown whenever it changes.
 */
export function useRemark(match: Match<State>, given: string | undefined): Remark {
  const [said, setSaid] = useState<{ readonly text: string; readonly state: State }>();
  const show = (text: string) => setSaid({ text, state: match.state.peek() });
  const dismiss = () => setSaid(undefined);
  const [now, seated] = [match.state.value, match.sides.value.length > 0];
  const outdated =
    !!said && (seated ? !isSameInPlay(said.state, now) : said.state.status !== now.status);
  useEffect(() => {
    if (outdated) dismiss();
  }, [outdated]);
  useEffect(() => (given ? show(given) : dismiss()), [given]);
  return { text: outdated ? undefined : said?.text, show, dismiss };
}

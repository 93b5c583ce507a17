import { useEffect, useState } from "preact/hooks";
import type { State } from "../generated/wire";
import type { Match } from "../match/match";
import { sameExceptNames } from "../match/state";

/** Something to tell the player once, such as a refusal whose dialog has closed. */
export interface Remark {
  readonly text: string | undefined;
  show(text: string): void;
  dismiss(): void;
}

/** A remark lasts until it is dismissed or the game moves on. `given` is shown when it changes. */
export function useRemark(match: Match<State>, given: string | undefined): Remark {
  const [said, setSaid] = useState<{ readonly text: string; readonly state: State }>();
  const show = (text: string) => setSaid({ text, state: match.state.peek() });
  const dismiss = () => setSaid(undefined);
  const outdated = !!said && !sameExceptNames(said.state, match.state.value);
  useEffect(() => {
    if (outdated) dismiss();
  }, [outdated]);
  useEffect(() => (given ? show(given) : dismiss()), [given]);
  return { text: outdated ? undefined : said?.text, show, dismiss };
}

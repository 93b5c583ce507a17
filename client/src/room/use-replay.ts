import { useLayoutEffect, useMemo } from "preact/hooks";
import type { State } from "../generated/wire";
import type { Match } from "../match/match";
import { Replay } from "../match/replay";
import { hasEnded } from "../match/state";
import { useLayer } from "../router";

/** The replay, while it is open. Back closes it, and so does the start of another round. */
export function useReplay(match: Match<State>) {
  const layer = useLayer("replay");
  const ended = hasEnded(match.state.value);
  const open = layer.isOpen && ended;
  const replay = useMemo(() => (open ? new Replay(match) : undefined), [open, match]);
  useLayoutEffect(() => replay?.start(), [replay]);
  useLayoutEffect(() => {
    if (!ended) layer.close();
  }, [ended, layer.isOpen]);
  return { replay, openReplay: layer.open, closeReplay: layer.close };
}

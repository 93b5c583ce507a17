import { useLayoutEffect, useState } from "preact/hooks";
import type { Party } from "../generated/wire";
import { useLayer } from "../router";
import { useSustained } from "../ui";
import { matchesUnderWay, playsIn } from "./standings";

/** A finished match is left after this long, even if its result card never came, unless it is replayed. */
const LINGER_MS = 20_000;

export interface Staged {
  readonly room: string;
  /** The tab plays in it, and is not just watching. */
  readonly own: boolean;
  /** The person opened it, so the browser's Back leaves it. */
  readonly chosen?: boolean;
}

export interface Stage {
  /** The match that fills the window, if any. */
  readonly staged?: Staged;
  /** The server has given the player this room. It is ignored if they have finished with it. */
  play(room: string): void;
  watch(room: string): void;
  leave(): void;
}

/**
 * Which match a tab shows: the entrant's own as soon as there is one, or else the final. A match
 * stays until `leave`, so that its result is seen. The party hears of a result a moment after its
 * players do, so a room that has been left is not entered again unasked.
 */
export function useStage(party: Party, entrant: string | undefined): Stage {
  const [{ staged, left }, setStage] = useState<{ staged?: Staged; left: readonly string[] }>({
    left: [],
  });
  const show = (next?: Staged) =>
    setStage((stage) => {
      const { staged, left } = stage;
      if (next && (staged?.room === next.room || (next.own && left.includes(next.room))))
        return stage;
      return { staged: next, left: staged ? [...left, staged.room] : left };
    });

  const fresh = matchesUnderWay(party).filter(({ room }) => !left.includes(room));
  const own = fresh.find((match) => playsIn(match, entrant));
  const final = staged?.own ? undefined : fresh.find((match) => match.final);
  const due = (own ?? final)?.room;
  useLayoutEffect(() => {
    if (due) show({ room: due, own: !!own });
  }, [due]);

  const listed = party.matches.find(({ room }) => room === staged?.room);
  const replay = useLayer("replay");
  const isStale = useSustained(!!listed?.result && !replay.isOpen, LINGER_MS);
  useLayoutEffect(() => {
    if (isStale) show();
  }, [isStale]);

  // Back closes the layer, and so leaves the match. Leaving it in any other way closes the layer.
  const layer = useLayer("match");
  useLayoutEffect(() => {
    if (!staged?.chosen) layer.close();
    else if (!layer.isOpen) show();
  }, [staged, layer.isOpen, replay.isOpen]);

  return {
    staged,
    play: (room) => show({ room, own: true }),
    watch(room) {
      layer.open();
      show({ room, own: false, chosen: true });
    },
    leave: () => show(),
  };
}

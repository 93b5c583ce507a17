import { computed, signal, useSignal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { State } from "../generated/wire";
import { clamp } from "../lib/numbers";
import type { Game } from "../match/game-module";
import type { Match } from "../match/match";
import { sameExceptNames } from "../match/state";
import { Button } from "../ui";

const STEP_GAP_MS = 220;

interface Props {
  readonly game: Game;
  readonly match: Match<State>;
  readonly onClose: () => void;
}

/** Replays the round, by giving the game's view a match that has only the first so many steps. */
export function Replay({ game, match, onClose }: Props) {
  const cursor = useSignal({ at: 0, fresh: false });
  const [playing, setPlaying] = useState(true);
  const [shown, setShown] = useState<State>();
  const allSteps = match.steps.value;

  const replay = useMemo((): Match<State> => {
    const steps = computed(() => {
      const { at, fresh } = cursor.value;
      return allSteps.slice(0, at).map((step) => ({ ...step, own: true, fresh }));
    });
    const first = allSteps[0]?.before ?? match.state.peek();
    const state = computed(() => steps.value.at(-1)?.after ?? first);
    return { ...match, steps, state, sides: signal([]), aiming: signal(undefined) };
  }, [allSteps]);

  const { at } = cursor.value;
  const last = allSteps.findLastIndex(({ before }) => before.status === "playing") + 1;
  const go = (to: number, fresh = false) => {
    cursor.value = { at: clamp(to, 0, last), fresh };
  };
  const jump = (to: number) => {
    setPlaying(false);
    go(to);
  };

  useEffect(() => {
    if (!playing || !shown || !sameExceptNames(shown, replay.state.value)) return;
    if (at >= last) return setPlaying(!last);
    const timeout = setTimeout(go, STEP_GAP_MS, at + 1, true);
    return () => clearTimeout(timeout);
  }, [playing, shown, at, last]);

  return (
    <div class="play-area replay">
      <game.View match={replay} onShown={setShown} bare />
      <section class="card scrap" aria-label="Replay">
        <input
          type="range"
          aria-label="Step"
          max={last}
          value={at}
          onInput={({ currentTarget }) => jump(currentTarget.valueAsNumber)}
        />
        <div class="buttons">
          <Button icon="previous" aria-label="Step back" onClick={() => jump(at - 1)} />
          <Button
            tone="yellow"
            icon={playing ? "pause" : "play"}
            aria-label={playing ? "Pause" : "Play"}
            onClick={() => {
              if (at >= last) go(0);
              setPlaying(!playing);
            }}
          />
          <Button icon="next" aria-label="Step on" onClick={() => jump(at + 1)} />
          <Button onClick={onClose}>Done</Button>
        </div>
      </section>
    </div>
  );
}

import type { ComponentChildren } from "preact";
import type { State } from "../generated/wire";
import { keysInUse, useKeys } from "../input";
import type { Game } from "../match/game-module";
import type { Match } from "../match/match";
import type { Replay } from "../match/replay";
import { m } from "../messages";
import { Button, fitText } from "../ui";
import { Rematch } from "./Rematch";
import { summarizeTurn } from "./turn-words";

interface Props<S extends State> {
  readonly game: Game;
  /** The live match, in which a rematch may be asked for meanwhile. */
  readonly match: Match<State>;
  readonly replay: Replay<S>;
  readonly onClose: () => void;
  /** Takes the place of the Done button. */
  readonly children?: ComponentChildren;
}

/** A replay's controls. */
export function ReplayCard<S extends State>({ game, match, replay, onClose, children }: Props<S>) {
  const [at, total, playing] = [replay.at.value, replay.turns.value.length, replay.playing.value];
  const [turn, words] = [replay.turn.value, m.room.replay];
  const keys: Readonly<Record<string, () => void>> = {
    ArrowLeft: () => replay.jump(at - 1),
    ArrowRight: () => replay.jump(at + 1),
    Home: () => replay.jump(0),
    End: () => replay.jump(total),
    Enter: () => replay.togglePlay(),
    " ": () => replay.togglePlay(),
    Escape: onClose,
  };
  useKeys({
    press({ name }) {
      keys[name]?.();
      return name in keys;
    },
  });

  let caption = turn ? summarizeTurn(game, turn) : words.start();
  if (!total) caption = match.hasHistory.value ? words.empty() : words.loading();
  return (
    <section class="card scrap replay-card" aria-label={words.title()}>
      {match.state.value.rematch?.includes(true) && <Rematch match={match} />}
      <p ref={fitText} class={turn ? `replay-caption ink side-${turn.side}` : "replay-caption"}>
        {caption}
      </p>
      <input
        type="range"
        class={keysInUse.value ? "by-key" : undefined}
        aria-label={words.slider()}
        aria-valuetext={`${m.room.headline.turnNumber({ number: at, total })}. ${caption}`}
        max={total}
        value={at}
        onInput={({ currentTarget }) => replay.jump(currentTarget.valueAsNumber)}
      />
      <div class="buttons">
        <Button icon="previous" aria-label={words.back()} onClick={keys.ArrowLeft} />
        <Button
          tone="yellow"
          icon={playing ? "pause" : "play"}
          aria-label={playing ? words.pause() : words.play()}
          onClick={keys.Enter}
        />
        <Button icon="next" aria-label={words.on()} onClick={keys.ArrowRight} />
        {children ?? <Button onClick={onClose}>{m.common.done()}</Button>}
      </div>
      {keysInUse.value && <p class="small">{words.keys()}</p>}
    </section>
  );
}

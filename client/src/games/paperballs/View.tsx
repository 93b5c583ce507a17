import "./view.css";
import { useEffect, useMemo } from "preact/hooks";
import { BOT_SIDE, MOST_SLIDES, type PaperballsState } from "../../generated/wire";
import type { ViewProps } from "../../match/game-module";
import { shownNames } from "../../match/names";
import { Playback } from "../../match/playback";
import { isTurnOf, otherSide } from "../../match/state";
import { play } from "../../sound/sounds";
import { eventsOf } from "./balls";
import { Pile } from "./Pile";
import { PlayableBoard } from "./PlayableBoard";

/** The bot answers at once. This pause lets the player see their own move finish first. */
const BOT_PAUSE_MS = 500;
const SLIDES_WARNING = MOST_SLIDES - 40;

export function View({ match, onShown, bare }: ViewProps<PaperballsState>) {
  const playback = useMemo(() => {
    const made: Playback<PaperballsState> = new Playback(match, async (step) => {
      if (!step.events.length) return;
      if (!step.own && step.before.mode === "bot" && step.by === BOT_SIDE)
        await made.pause(BOT_PAUSE_MS);
      play(step.before.phase === "place" ? "thud" : "slide");
    });
    return made;
  }, [match]);
  useEffect(() => playback.start(), [playback]);
  const state = playback.state.value;
  useEffect(() => onShown(state), [state, onShown]);

  const hasTurn = isTurnOf(match.sides.value, state);
  const passed = eventsOf(playback.steps.value.at(-1)).find((event) => event.e === "pass");
  const near = match.sides.value[0] ?? 0;
  return (
    <div class={bare ? "notebook bare" : "notebook"}>
      {!bare && <Pile state={state} side={otherSide(near)} />}
      <PlayableBoard match={match} playback={playback} hasTurn={hasTurn} />
      {!bare && <Pile state={state} side={near} />}
      {!bare && (
        <p class="advice">
          {passed && `${shownNames(state)[passed.side]} cannot move, and passes. `}
          {hasTurn ? advice(state) : match.sides.value.length ? "Waiting…" : "You are watching."}
          {state.slides >= SLIDES_WARNING && ` A draw in ${MOST_SLIDES - state.slides} slides.`}
        </p>
      )}
    </div>
  );
}

function advice({ phase, options }: PaperballsState): string {
  const how = phase === "place" ? "Place a ball on a free point." : "Slide a ball along a line.";
  return `${how} ${options.line} in a row wins.`;
}

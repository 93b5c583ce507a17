import "./view.css";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { PaperballsState, Spot } from "../../generated/wire";
import { keysInUse } from "../../input";
import type { ViewProps } from "../../match/game-module";
import { Playback } from "../../match/playback";
import { isBot, otherSide } from "../../match/state";
import { play } from "../../sound/sounds";
import { Advice } from "./Advice";
import { eventsOf } from "./balls";
import { Pile } from "./Pile";
import { PlayableBoard } from "./PlayableBoard";
import { drawingSlides } from "./repetition";
import { taught } from "./storage";
import { useDrag } from "./use-drag";
import { useTurn } from "./use-turn";

/** The bot answers at once. This pause lets the player see their own move finish first. */
const BOT_PAUSE_MS = 500;

interface Props extends ViewProps<PaperballsState> {
  /** The points to mark green, where a lesson wants fewer than the rules allow. */
  readonly suggested?: readonly Spot[];
}

export function View({ match, onShown, bare, suggested }: Props) {
  const playback = useMemo(() => {
    const made: Playback<PaperballsState> = new Playback(match, async (step) => {
      if (!eventsOf(step).length) return;
      if (step.own) taught.value = true;
      if (isBot(step.before, step.by)) await made.pause(BOT_PAUSE_MS);
      play(step.before.phase === "place" ? "thud" : "slide");
    });
    return made;
  }, [match]);
  useEffect(() => playback.start(), [playback]);
  const [state, steps] = [playback.state.value, playback.steps.value];
  useEffect(() => onShown(state), [state, onShown]);

  const notebook = useRef<HTMLDivElement>(null);
  const turn = useTurn(match, playback);
  const carried = useDrag(notebook, turn);
  const drawing = useMemo(() => drawingSlides(state, steps), [state, steps]);

  const near = match.sides.value[0];
  const oneInHand = state.phase === "place" && !!(carried ?? turn.waiting);
  const classes = ["notebook", bare && "bare", keysInUse.value && "by-keys"];
  return (
    <div ref={notebook} class={classes.filter(Boolean).join(" ")}>
      {!bare && <Pile state={state} side={otherSide(near ?? 0)} oneInHand={oneInHand} />}
      <PlayableBoard {...{ turn, steps, carried, suggested, bare }} drawingSlides={drawing} />
      {!bare && <Pile state={state} side={near ?? 0} oneInHand={oneInHand} />}
      {!bare && (
        <Advice turn={turn} steps={steps} seated={near !== undefined} canDraw={!!drawing.length} />
      )}
    </div>
  );
}

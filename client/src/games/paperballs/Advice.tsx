import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { MOST_SLIDES, type PaperballsState, REPETITIONS_TO_DRAW } from "../../generated/wire";
import type { Step } from "../../match/match";
import { shownNames } from "../../match/names";
import { m, Name, rich } from "../../messages";
import { NoticeButton } from "../../notices";
import { announce, useSustained } from "../../ui";
import { eventsOf } from "./balls";
import { isOneFromDraw } from "./repetition";
import type { Turn } from "./use-turn";

/** From this many slides before a draw, they are counted down. */
const SLIDES_COUNTED = 40;
/** A move that is answered within this time is not called waiting. */
const SENDING_MS = 400;

type Steps = readonly Step<PaperballsState>[];

interface Props {
  readonly turn: Turn;
  readonly steps: Steps;
  readonly seated: boolean;
  /** The side to move has a slide that would draw by repetition. */
  readonly canDraw: boolean;
}

/** The lines beside the board: what went wrong, or else what to do, with a warning or the keys. */
export function Advice({ turn, steps, seated, canDraw }: Props) {
  const { state, refusal } = turn;
  const sending = useSustained(!!turn.waiting, SENDING_MS);
  const repetition = repetitionWarning(state, steps, canDraw);
  useEffect(() => {
    if (repetition && turn.isOurs) announce(repetition);
  }, [repetition, turn.isOurs]);

  const { prompt } = m.paperballs;
  function task(): string {
    if (state.status !== "playing") return "";
    if (turn.isOurs && !sending) return prompt[state.phase](state.options);
    return seated ? prompt.waiting() : prompt.watching();
  }

  if (refusal) return <p class="advice refusal">{refusal}</p>;
  const news = [passOf(state, steps), repetition, countdown(state)].filter(Boolean);
  return (
    <div class="advice">
      <p>{task()}</p>
      {news.length > 0 && <p class="news small">{news.flatMap((sentence) => [sentence, " "])}</p>}
      {!news.length && seated && <p class="keys small">{prompt.keys()}</p>}
      {!news.length && <NoticeButton beside />}
    </div>
  );
}

function passOf(state: PaperballsState, steps: Steps): ComponentChildren {
  const last = steps.findLast(({ events }) => events.length);
  const pass = eventsOf(last).find((event) => event.e === "pass");
  return (
    pass && rich(m.paperballs.step.pass, { name: <Name>{shownNames(state)[pass.side]}</Name> })
  );
}

function repetitionWarning(state: PaperballsState, steps: Steps, canDraw: boolean): string {
  const { warning } = m.paperballs;
  if (canDraw) return warning.drawingSlide();
  return isOneFromDraw(state, steps) ? warning.repeated({ times: REPETITIONS_TO_DRAW }) : "";
}

function countdown({ slides }: PaperballsState): string {
  const count = MOST_SLIDES - slides;
  return count <= SLIDES_COUNTED ? m.paperballs.warning.slidesLeft({ count }) : "";
}

/** The board during a match: the balls, the last move, and the move that is being made. */

import type { PaperballsState, Slide, Spot } from "../../generated/wire";
import type { Step } from "../../match/match";
import { SIDE_COLOURS, SketchPen } from "../../pencil";
import { Board } from "./Board";
import { type Ball, ballsOn, eventsOf } from "./balls";
import { hasSpot, sameSpot } from "./grid";
import { destinationOf, targetsOf } from "./moves";
import { Points } from "./Points";
import type { Carried } from "./use-drag";
import type { Turn } from "./use-turn";

interface Props {
  readonly turn: Turn;
  /** The steps that led to the state on the screen. */
  readonly steps: readonly Step<PaperballsState>[];
  readonly carried?: Carried;
  readonly drawingSlides?: readonly Slide[];
  /** The points to mark green, where a lesson wants fewer than the rules allow. */
  readonly suggested?: readonly Spot[];
  readonly bare?: boolean;
}

export function PlayableBoard({
  turn,
  steps,
  carried,
  drawingSlides = [],
  suggested,
  bare,
}: Props) {
  const { state, selected, waiting } = turn;
  const targets = turn.canAct ? (suggested ?? targetsOf(state, selected)) : [];
  const drawing = drawingSlides.filter(({ from }) => sameSpot(from, selected)).map(({ to }) => to);
  const balls = withHandled(ballsOn(state.board, steps), turn, carried);
  return (
    <div class="field-of-play">
      <div class="square">
        <Board grid={state.options} balls={balls} winning={state.result?.line}>
          <LastMove step={steps.findLast((step) => eventsOf(step).length)} />
          {targets.map((spot) => (
            <Target
              key={`${spot}`}
              at={spot}
              radius={sameSpot(spot, carried?.over) ? 0.48 : selected || suggested ? 0.22 : 0.13}
              draws={hasSpot(drawing, spot)}
            />
          ))}
          {waiting && <WaitingRing at={destinationOf(waiting)} />}
        </Board>
        <Points turn={turn} targets={targets} drawing={drawing} bare={bare} />
      </div>
    </div>
  );
}

/** The balls, with the one that the player has lifted, is carrying, or has sent on its way. */
function withHandled(balls: readonly Ball[], turn: Turn, carried: Carried | undefined) {
  const { state, selected, waiting } = turn;
  const pose = (from: Spot | undefined, posed: Pick<Ball, "at" | "pose">): readonly Ball[] =>
    from
      ? balls.map((ball) => (sameSpot(ball.at, from) ? { ...ball, ...posed } : ball))
      : [...balls, { id: "from the pile", side: state.turn, ...posed }];
  if (carried) return pose(carried.from, { at: carried.at, pose: "lifted dragged" });
  if (waiting) {
    const from = waiting.do === "slide" ? waiting.from : undefined;
    return pose(from, { at: destinationOf(waiting), pose: "waiting" });
  }
  return selected ? pose(selected, { at: selected, pose: "lifted" }) : balls;
}

/** A point that a ball may go to. An equals sign says that going there draws the game. */
function Target({ at: [x, y], radius, draws }: { at: Spot; radius: number; draws: boolean }) {
  return (
    <>
      <circle class={draws ? "target draws" : "target"} cx={x} cy={y} r={radius} />
      {draws && <path class="equals" d={`M${x - 0.11} ${y - 0.05}h.22m0 .1h-.22`} />}
    </>
  );
}

function WaitingRing({ at: [x, y] }: { at: Spot }) {
  return <circle class="waiting-ring" cx={x} cy={y} r={0.47} />;
}

/** A ring round the ball that moved last, and a trail from where it was. */
function LastMove({ step }: { step?: Step<PaperballsState> }) {
  const [event] = eventsOf(step);
  if (!step || !event || event.e === "pass") return null;
  const pen = new SketchPen(step.seq, 0.02);
  const to = event.e === "place" ? event.at : event.to;
  const trail = event.e === "slide" ? pen.line(event.from, to) + pen.ring(event.from, 0.12) : "";
  const colour = SIDE_COLOURS[step.before.turn];
  return <path class="last-move" d={pen.ring(to, 0.47) + trail} stroke={colour} />;
}

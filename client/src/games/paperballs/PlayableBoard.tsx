/** The board with its input: a button over each point, for taps, drags, keys and screen readers. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { PaperballsAction, PaperballsState, Spot } from "../../generated/wire";
import { distance, type Point } from "../../geometry/points";
import type { Match, Step } from "../../match/match";
import { shownNames } from "../../match/names";
import type { Playback } from "../../match/playback";
import { SIDE_COLOURS, SketchPen } from "../../pencil";
import { play } from "../../sound/sounds";
import { ARROW_DIRECTIONS, announce } from "../../ui";
import { Board } from "./Board";
import { ballsOn, eventsOf } from "./balls";
import { ownerOf, sameSpot, slidesFrom, spots } from "./grid";
import { spotName } from "./words";

/** A pointer that has moved this far, as a share of the gap between points, is dragging. */
const DRAG_THRESHOLD = 0.3;

interface Props {
  readonly match: Match<PaperballsState>;
  readonly playback: Playback<PaperballsState>;
  readonly hasTurn: boolean;
}

export function PlayableBoard({ match, playback, hasTurn }: Props) {
  const [state, steps] = [playback.state.value, playback.steps.value];
  const { board, turn, phase, options } = state;
  const all = spots(options.size);
  const points = useRef<HTMLFieldSetElement>(null);
  const dragStart = useRef<{ from: Spot; start: Point }>(undefined);
  const [cursor, setCursor] = useState<Spot>([options.size >> 1, options.size >> 1]);
  const [selected, setSelected] = useState<Spot>();
  const [dragPoint, setDragPoint] = useState<Point>();
  const [refusal, setRefusal] = useState("");
  useEffect(() => {
    setSelected(undefined);
    setRefusal("");
  }, [board]);

  const canAct = hasTurn && match.ready.value && !match.pending.value && !playback.playing.value;
  const isEmpty = (spot: Spot) => ownerOf(board, spot) === undefined;
  const canLift = (spot: Spot) => canAct && phase === "slide" && ownerOf(board, spot) === turn;
  const open =
    phase === "place" ? all.filter(isEmpty) : selected ? slidesFrom(state, selected) : [];
  const targets = canAct ? open : [];

  function refuse(message: string) {
    play("refused");
    setRefusal(message);
    announce(message);
  }

  async function send(action: PaperballsAction) {
    const answer = await match.act(action);
    if (!answer.ok) refuse(answer.message);
  }

  function pick(spot: Spot) {
    setCursor(spot);
    setRefusal("");
    if (!canAct) return;
    if (canLift(spot)) setSelected(sameSpot(spot, selected) ? undefined : spot);
    else if (phase === "place") send({ do: "place", at: spot });
    else if (selected) send({ do: "slide", from: selected, to: spot });
    else refuse("Pick one of your own balls first.");
  }

  function boardPoint({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = (points.current as HTMLElement).getBoundingClientRect();
    const scale = options.size / width;
    return [(clientX - left) * scale - 0.5, (clientY - top) * scale - 0.5];
  }

  function drag(event: PointerEvent) {
    const at = boardPoint(event);
    if (
      !dragStart.current ||
      (!dragPoint && distance(at, dragStart.current.start) < DRAG_THRESHOLD)
    )
      return;
    points.current?.setPointerCapture(event.pointerId);
    setSelected(dragStart.current.from);
    setDragPoint(at);
  }

  function drop(event: PointerEvent) {
    const at = boardPoint(event);
    const to =
      event.type === "pointerup" && dragPoint && targets.find((s) => distance(s, at) < 0.6);
    dragStart.current = undefined;
    if (!to || !selected) return setDragPoint(undefined);
    setDragPoint(to);
    send({ do: "slide", from: selected, to }).then(() => setDragPoint(undefined));
  }

  function onKey(event: KeyboardEvent) {
    const [dx, dy] = ARROW_DIRECTIONS[event.key] ?? [];
    if (event.key === "Escape") setSelected(undefined);
    if (dx === undefined || dy === undefined) return;
    event.preventDefault();
    const next = all.findIndex((spot) => sameSpot(spot, [cursor[0] + dx, cursor[1] + dy]));
    points.current?.querySelectorAll("button")[next]?.focus();
  }

  function label(spot: Spot): string {
    const owner = ownerOf(board, spot);
    const what = owner === undefined ? "empty" : `${shownNames(state)[owner]}’s ball`;
    const reachable = selected && targets.some((target) => sameSpot(target, spot));
    return `${spotName(spot)}: ${what}${reachable ? ", can slide here" : ""}`;
  }

  const balls = ballsOn(board, steps);
  const selectedBall = balls.find(({ at }) => sameSpot(at, selected));
  const lifted = selectedBall && {
    id: selectedBall.id,
    at: dragPoint ?? selectedBall.at,
    dragged: !!dragPoint,
  };
  return (
    <div class="field-of-play">
      <div class="square">
        <Board grid={options} balls={balls} winning={state.result?.line} lifted={lifted}>
          <LastMove step={steps.findLast(({ events }) => events.length)} />
          {targets.map(([x, y]) => (
            <circle key={`${x} ${y}`} class="target" cx={x} cy={y} r={selected ? 0.22 : 0.13} />
          ))}
        </Board>
        <fieldset
          ref={points}
          aria-label="The board. Arrows move about, Enter picks."
          style={{ gridTemplateColumns: `repeat(${options.size}, 1fr)` }}
          onKeyDown={onKey}
          onPointerMove={drag}
          onPointerUp={drop}
          onPointerCancel={drop}
        >
          {all.map((spot) => (
            <button
              key={`${spot}`}
              type="button"
              tabIndex={sameSpot(spot, cursor) ? 0 : -1}
              aria-label={label(spot)}
              aria-pressed={canLift(spot) ? sameSpot(spot, selected) : undefined}
              onFocus={() => setCursor(spot)}
              onClick={() => pick(spot)}
              onPointerDown={(event) => {
                dragStart.current = canLift(spot)
                  ? { from: spot, start: boardPoint(event) }
                  : undefined;
              }}
            />
          ))}
        </fieldset>
        {refusal && <p class="note">{refusal}</p>}
      </div>
    </div>
  );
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

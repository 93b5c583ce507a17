/** The board as it is played on: a button over each point, for taps, drags, keys and readers. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { PaperballsAction, PaperballsState, Spot } from "../../generated/wire";
import type { Match, Step } from "../../match/game-module";
import { shownNames } from "../../match/names";
import type { Playback } from "../../match/playback";
import { distance, Hand, type Point, SIDE_COLOURS } from "../../pencil";
import { play } from "../../sound/sounds";
import { announce } from "../../ui";
import { Board } from "./Board";
import { eventsOf, ownerOf, pieces, same, slidesFrom, spots } from "./grid";
import { nameOf } from "./words";

/** A ball held farther than this from its point is being dragged. */
const DRAG_FROM = 0.3;
const ARROWS: Readonly<Record<string, Spot>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

interface Props {
  readonly match: Match<PaperballsState>;
  readonly playback: Playback<PaperballsState>;
  readonly hasTurn: boolean;
}

export function Field({ match, playback, hasTurn }: Props) {
  const [state, steps] = [playback.state.value, playback.steps.value];
  const { board, turn, phase, options } = state;
  const all = spots(options.size);
  const points = useRef<HTMLFieldSetElement>(null);
  const grip = useRef<{ from: Spot; start: Point }>(undefined);
  const [cursor, setCursor] = useState<Spot>([options.size >> 1, options.size >> 1]);
  const [chosen, choose] = useState<Spot>();
  const [held, hold] = useState<Point>();
  const [fault, setFault] = useState("");
  useEffect(() => {
    choose(undefined);
    setFault("");
  }, [board]);

  const free = hasTurn && match.ready.value && !match.pending.value && !playback.playing.value;
  const isEmpty = (spot: Spot) => ownerOf(board, spot) === undefined;
  const canLift = (spot: Spot) => free && phase === "slide" && ownerOf(board, spot) === turn;
  const open = phase === "place" ? all.filter(isEmpty) : chosen ? slidesFrom(state, chosen) : [];
  const targets = free ? open : [];

  function refuse(message: string) {
    play("refused");
    setFault(message);
    announce(message);
  }

  async function send(action: PaperballsAction) {
    const answer = await match.act(action);
    if (!answer.ok) refuse(answer.message);
  }

  function pick(spot: Spot) {
    setCursor(spot);
    setFault("");
    if (!free) return;
    if (canLift(spot)) choose(same(spot, chosen) ? undefined : spot);
    else if (phase === "place") send({ do: "place", at: spot });
    else if (chosen) send({ do: "slide", from: chosen, to: spot });
    else refuse("Pick one of your own balls first.");
  }

  function onBoard({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = (points.current as HTMLElement).getBoundingClientRect();
    const scale = options.size / width;
    return [(clientX - left) * scale - 0.5, (clientY - top) * scale - 0.5];
  }

  function drag(event: PointerEvent) {
    const at = onBoard(event);
    if (!grip.current || (!held && distance(at, grip.current.start) < DRAG_FROM)) return;
    points.current?.setPointerCapture(event.pointerId);
    choose(grip.current.from);
    hold(at);
  }

  function drop(event: PointerEvent) {
    const at = onBoard(event);
    const to = event.type === "pointerup" && held && targets.find((s) => distance(s, at) < 0.6);
    grip.current = undefined;
    if (!to || !chosen) return hold(undefined);
    hold(to);
    send({ do: "slide", from: chosen, to }).then(() => hold(undefined));
  }

  function onKey(event: KeyboardEvent) {
    const [dx, dy] = ARROWS[event.key] ?? [];
    if (event.key === "Escape") choose(undefined);
    if (dx === undefined || dy === undefined) return;
    event.preventDefault();
    const next = all.findIndex((spot) => same(spot, [cursor[0] + dx, cursor[1] + dy]));
    points.current?.querySelectorAll("button")[next]?.focus();
  }

  function label(spot: Spot): string {
    const owner = ownerOf(board, spot);
    const what = owner === undefined ? "empty" : `${shownNames(state)[owner]}’s ball`;
    const reachable = chosen && targets.some((target) => same(target, spot));
    return `${nameOf(spot)}: ${what}${reachable ? ", can slide here" : ""}`;
  }

  const balls = pieces(board, steps);
  const inHand = balls.find(({ at }) => same(at, chosen));
  const lifted = inHand && { id: inHand.id, at: held ?? inHand.at, dragged: !!held };
  return (
    <div class="field-of-play">
      <div class="square">
        <Board grid={options} pieces={balls} winning={state.result?.line} lifted={lifted}>
          <LastMove step={steps.findLast(({ events }) => events.length)} />
          {targets.map(([x, y]) => (
            <circle key={`${x} ${y}`} class="target" cx={x} cy={y} r={chosen ? 0.22 : 0.13} />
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
              tabIndex={same(spot, cursor) ? 0 : -1}
              aria-label={label(spot)}
              aria-pressed={canLift(spot) ? same(spot, chosen) : undefined}
              onFocus={() => setCursor(spot)}
              onClick={() => pick(spot)}
              onPointerDown={(event) => {
                grip.current = canLift(spot) ? { from: spot, start: onBoard(event) } : undefined;
              }}
            />
          ))}
        </fieldset>
        {fault && <p class="note">{fault}</p>}
      </div>
    </div>
  );
}

/** A ring round the ball that moved last, and a trail from where it was. */
function LastMove({ step }: { step?: Step<PaperballsState> }) {
  const [event] = eventsOf(step);
  if (!step || !event || event.e === "pass") return null;
  const hand = new Hand(step.seq, 0.02);
  const to = event.e === "place" ? event.at : event.to;
  const trail = event.e === "slide" ? hand.line(event.from, to) + hand.ring(event.from, 0.12) : "";
  const colour = SIDE_COLOURS[step.before.turn];
  return <path class="last-move" d={hand.ring(to, 0.47) + trail} stroke={colour} />;
}

/** What a round leaves on the sheet: strokes, tracks and scribbled-out units. */

import { KINDS, type PunballState, type Side, type Stroke } from "../../../generated/wire";
import type { Point } from "../../../geometry/points";
import type { Step } from "../../../match/match";
import { GRAPHITE, SIDE_COLOURS, SketchPen } from "../../../pencil";
import { UnitFigure } from "./unit";
import type { QuarterTurns } from "./upright";

const ROUND_PEN = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" } as const;

/** Seeded by its start, so that an animated stroke and the faint mark it leaves have one shape. */
function strokePath(from: Point, to: Point): string {
  return new SketchPen(`${from}`).line(from, to);
}

function scribblePath(at: Point, radius: number): string {
  return new SketchPen(`${at}`).scribble(at, radius + 0.2);
}

interface Progress {
  /** How much of it is on the paper so far, from 0 to 1. All of it by default. */
  readonly drawn?: number;
}

function DrawnPath(props: Progress & { d: string; colour: string; width: number }) {
  const { d, colour, width, drawn = 1 } = props;
  if (drawn <= 0) return null;
  const part = drawn < 1 && { pathLength: 1, "stroke-dasharray": `${drawn} 2` };
  return <path d={d} stroke={colour} stroke-width={width} {...ROUND_PEN} {...part} />;
}

/** A strike in its side's colour or, with no side, a move's black streak. */
export function StrokeMark(props: Progress & { from: Point; to: Point; side?: Side }) {
  const { from, to, side, drawn } = props;
  const colour = side === undefined ? GRAPHITE : SIDE_COLOURS[side];
  return <DrawnPath d={strokePath(from, to)} colour={colour} width={0.12} drawn={drawn} />;
}

/** Crosses out a unit whose hit circle has this radius. */
export function Scribble({ at, radius, drawn }: Progress & { at: Point; radius: number }) {
  return <DrawnPath d={scribblePath(at, radius)} colour={GRAPHITE} width={0.075} drawn={drawn} />;
}

type Steps = readonly Pick<Step<PunballState>, "before" | "after" | "events">[];

function marksOf(steps: Steps) {
  const strikes: [string, string] = ["", ""];
  const wrecks = [];
  let tracks = "";
  for (const { before, after, events } of steps) {
    for (const event of events) {
      const stroke = event as Stroke;
      if (stroke.e === "stroke" && stroke.do === "strike") {
        strikes[before.turn] += strokePath(stroke.from, stroke.to);
      }
    }
    for (const [id, unit] of Object.entries(before.units)) {
      const now = after.units[id];
      if (!now) wrecks.push({ id, ...unit });
      else if (before.streak?.unit === id && !after.streak) tracks += strokePath(unit.at, now.at);
    }
  }
  return { strikes, tracks, wrecks };
}

/** The faint record of a round's `steps`. It belongs over the terrain and under the armies. */
export function Marks({ steps, quarterTurns }: { steps: Steps; quarterTurns: QuarterTurns }) {
  const { strikes, tracks, wrecks } = marksOf(steps);
  const scribbles = wrecks.map(({ at, kind }) => scribblePath(at, KINDS[kind].radius)).join("");
  return (
    <g {...ROUND_PEN} stroke-width={0.06} stroke-opacity={0.42}>
      <path d={tracks} stroke={GRAPHITE} stroke-dasharray=".14 .2" />
      <path d={strikes[0]} stroke={SIDE_COLOURS[0]} />
      <path d={strikes[1]} stroke={SIDE_COLOURS[1]} />
      <g fill-opacity={0.18} stroke-opacity={0.36}>
        {wrecks.map((wreck) => (
          <UnitFigure key={wreck.id} {...wreck} quarterTurns={quarterTurns} />
        ))}
      </g>
      <path d={scribbles} stroke={GRAPHITE} stroke-width={0.05} />
    </g>
  );
}

import { BASE_HITS, BASE_RADIUS, KINDS, type Kind, type Side } from "../../../generated/wire";
import { disc, GRAPHITE, Hand, PAPER, type Point, SIDE_COLOURS, times, xy } from "../../../pencil";
import { FIGURES, type Figure, FLAGS, FORT } from "./silhouettes";
import { type Turn, upright } from "./upright";

/** As in chess, one army is light and the other solid, so that the sides show without colour. */
const COATS = [
  { body: "#e3ecfb", outline: SIDE_COLOURS[0], details: SIDE_COLOURS[0] },
  { body: "#cf3d35", outline: "#961c1a", details: PAPER },
] as const;

const TREMOR = 0.014;

function Drawn({ figure, side, seed }: { figure: Figure; side: Side; seed: string }) {
  const hand = new Hand(seed, TREMOR);
  const coat = COATS[side];
  return (
    <g fill="none" stroke={coat.outline} stroke-linecap="round" stroke-linejoin="round">
      <path d={hand.trace(figure.body)} fill={coat.body} stroke-width={0.08} />
      <path d={hand.trace(figure.details)} stroke={coat.details} stroke-width={0.042} />
      <path d={hand.trace(figure.limbs)} stroke-width={0.09} />
    </g>
  );
}

export interface UnitProps {
  /** Seeds the drawing: no two tanks are quite alike. */
  readonly id: string;
  readonly kind: Kind;
  readonly side: Side;
  readonly at: Point;
  readonly turn: Turn;
  /** For a boat, the kinds that are aboard. */
  readonly passengers?: readonly Kind[];
}

export function Unit({ id, kind, side, at, turn, passengers = [] }: UnitProps) {
  // On a sheet turned on its side, the armies face each other.
  const facing = (side === 0) === (turn === 3) ? -1 : 1;
  const tilt = new Hand(id).pick(-5, 5) - (kind === "jet" ? 35 : 0);
  return (
    <g transform={`${upright(at, turn)} scale(${facing} 1) rotate(${tilt.toFixed(1)})`}>
      <circle r={KINDS[kind].radius} fill={SIDE_COLOURS[side]} fill-opacity={0.14} />
      {passengers.map((passenger, seat) => (
        <g key={seat} transform={`translate(${xy([seat * 0.66 - 0.2, -0.27])}) scale(.72)`}>
          <Drawn figure={FIGURES[passenger]} side={side} seed={id + seat} />
        </g>
      ))}
      <Drawn figure={FIGURES[kind]} side={side} seed={id} />
    </g>
  );
}

export interface BaseProps {
  readonly side: Side;
  readonly at: Point;
  readonly hits: number;
  readonly turn: Turn;
}

const SHELL_HOLES: readonly Point[] = [
  [-0.58, 0.24],
  [0.6, -0.24],
  [0.3, 0.42],
];

/** A fort in its hit circle, over a row of boxes that are crossed off as it is hit. */
export function Base({ side, at, hits, turn }: BaseProps) {
  const hand = new Hand(`base ${side}`, TREMOR);
  const fallen = hits >= BASE_HITS;
  const ring = hand.ring([0, 0], BASE_RADIUS);
  const pips = times(BASE_HITS, (index): Point => [(index - (BASE_HITS - 1) / 2) * 0.52, 1.36]);
  const left = pips.slice(0, BASE_HITS - hits);
  const crosses = pips
    .slice(BASE_HITS - hits)
    .map(([x, y]) => `M${xy([x - 0.15, y - 0.15])}l.3 .3m0 -.3l-.3 .3`);
  const holes = SHELL_HOLES.slice(0, hits).map((hole) => hand.scribble(hole, 0.24));
  const figure = fallen ? FORT : { ...FORT, body: FORT.body + FLAGS[side] };
  const colour = SIDE_COLOURS[side];
  return (
    <g transform={upright(at, turn)} stroke-linecap="round" stroke-linejoin="round">
      <path d={ring} fill={colour} fill-opacity={0.12} stroke={colour} stroke-width={0.04} />
      <Drawn figure={figure} side={side} seed={`fort ${side}`} />
      <path
        d={left.map((pip) => disc(pip, 0.17)).join("")}
        fill={COATS[side].body}
        stroke={COATS[side].outline}
        stroke-width={0.08}
      />
      <path
        d={[...crosses, ...holes, fallen ? hand.scribble([0, 0], BASE_RADIUS) : ""].join("")}
        fill="none"
        stroke={GRAPHITE}
        stroke-width={0.07}
      />
    </g>
  );
}

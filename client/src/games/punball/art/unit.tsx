import { BASE_HITS, BASE_RADIUS, KINDS, type Kind, type Side } from "../../../generated/wire";
import type { Point } from "../../../geometry/points";
import { tabulate } from "../../../lib/lists";
import { disc, GRAPHITE, PAPER, SIDE_COLOURS, SketchPen, xy } from "../../../pencil";
import { FLAGS, FORT, SILHOUETTES, type Silhouette } from "./silhouettes";
import { type QuarterTurns, upright } from "./upright";

/** One army is light and the other dark, so that they can be told apart without colour. */
const LIVERIES = [
  { target: "#ccd8ee", body: "#f1f5fd", outline: SIDE_COLOURS[0], details: SIDE_COLOURS[0] },
  { target: "#f0cdc2", body: "#cf3d35", outline: "#961c1a", details: PAPER },
] as const;

const TREMOR = 0.014;
/** A passenger is drawn this big, whatever its kind, so that two fit in a boat. */
const PASSENGER_RADIUS = 0.27;

function Sketched({
  silhouette,
  side,
  seed,
}: {
  silhouette: Silhouette;
  side: Side;
  seed: string;
}) {
  const { weight } = silhouette;
  const pen = new SketchPen(seed, weight / 6);
  const livery = LIVERIES[side];
  return (
    <g fill="none" stroke={livery.outline} stroke-linecap="round" stroke-linejoin="round">
      <path d={pen.trace(silhouette.body)} fill={livery.body} stroke-width={weight} />
      <path d={pen.trace(silhouette.details)} stroke={livery.details} stroke-width={weight / 2} />
      <path d={pen.trace(silhouette.limbs)} stroke-width={weight} />
    </g>
  );
}

export interface UnitFigureProps {
  /** Seeds the drawing: no two tanks are quite alike. */
  readonly id: string;
  readonly kind: Kind;
  readonly side: Side;
  readonly at: Point;
  readonly quarterTurns: QuarterTurns;
  /** For a boat, the kinds that are aboard. */
  readonly passengers?: readonly Kind[];
}

export function UnitFigure({ id, kind, side, at, quarterTurns, passengers = [] }: UnitFigureProps) {
  // 1 faces right and -1 left. When the sheet lies sideways, this makes the armies face each other.
  const facing = (side === 0) === (quarterTurns === 3) ? -1 : 1;
  const tilt = new SketchPen(id).random(-5, 5) - (kind === "jet" ? 35 : 0);
  return (
    <g transform={`${upright(at, quarterTurns)} scale(${facing} 1) rotate(${tilt.toFixed(1)})`}>
      {/* The hit circle. Its rim of bare paper sets the unit off from whatever is drawn beneath. */}
      <circle
        r={KINDS[kind].radius}
        fill={LIVERIES[side].target}
        stroke={PAPER}
        stroke-width={kind === "boat" ? 0 : 0.2}
        paint-order="stroke"
      />
      {passengers.map((passenger, seat) => (
        <g
          key={seat}
          transform={`translate(${xy([seat * 0.36 - 0.08, -0.17])}) scale(${PASSENGER_RADIUS / KINDS[passenger].radius})`}
        >
          <Sketched silhouette={SILHOUETTES[passenger]} side={side} seed={id + seat} />
        </g>
      ))}
      <Sketched silhouette={SILHOUETTES[kind]} side={side} seed={id} />
    </g>
  );
}

export interface BaseFigureProps {
  readonly side: Side;
  readonly at: Point;
  readonly hits: number;
  /** How many hits fell it. */
  readonly most?: number;
  readonly quarterTurns: QuarterTurns;
}

const SHELL_HOLES: readonly Point[] = [
  [-0.58, 0.24],
  [0.6, -0.24],
  [0.3, 0.42],
];

/** A fort in its hit circle, over a row of boxes that are crossed off as it is hit. */
export function BaseFigure({ side, at, hits, most = BASE_HITS, quarterTurns }: BaseFigureProps) {
  const pen = new SketchPen(`base ${side}`, TREMOR);
  const fallen = hits >= most;
  const ring = pen.ring([0, 0], BASE_RADIUS);
  const pips = tabulate(most, (index): Point => [(index - (most - 1) / 2) * 0.52, 1.36]);
  const left = pips.slice(0, most - hits);
  const crosses = pips
    .slice(most - hits)
    .map(([x, y]) => `M${xy([x - 0.15, y - 0.15])}l.3 .3m0 -.3l-.3 .3`);
  const holes = SHELL_HOLES.slice(0, hits).map((hole) => pen.scribble(hole, 0.24));
  const silhouette = fallen ? FORT : { ...FORT, body: FORT.body + FLAGS[side] };
  const colour = SIDE_COLOURS[side];
  return (
    <g transform={upright(at, quarterTurns)} stroke-linecap="round" stroke-linejoin="round">
      <path d={ring} fill={colour} fill-opacity={0.12} stroke={colour} stroke-width={0.04} />
      <Sketched silhouette={silhouette} side={side} seed={`fort ${side}`} />
      <path
        d={left.map((pip) => disc(pip, 0.17)).join("")}
        fill={LIVERIES[side].body}
        stroke={LIVERIES[side].outline}
        stroke-width={0.08}
      />
      <path
        d={[...crosses, ...holes, fallen ? pen.scribble([0, 0], BASE_RADIUS) : ""].join("")}
        fill="none"
        stroke={GRAPHITE}
        stroke-width={0.07}
      />
    </g>
  );
}

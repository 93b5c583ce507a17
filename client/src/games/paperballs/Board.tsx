import "./board.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Spot } from "../../generated/wire";
import { between, distance } from "../../geometry/points";
import { subdivide } from "../../geometry/polygons";
import { CrumpledBall, disc, GRAPHITE, SketchPen, xy } from "../../pencil";
import type { Ball } from "./balls";
import { type Grid, gridLines, spots } from "./grid";

interface Props {
  readonly grid: Grid;
  readonly balls?: readonly Ball[];
  readonly winning?: readonly Spot[];
  /** Drawn on the grid, under the balls. */
  readonly children?: ComponentChildren;
}

/** A board as SVG. Its points are 1 apart, with a margin of 0.5 around them. */
export function Board({ grid, balls = [], winning, children }: Props) {
  const { size, diagonals } = grid;
  const drawing = useMemo(() => {
    const pen = new SketchPen(`${size} ${diagonals}`, 0.011);
    const drawn = gridLines(grid).map(([from, to]) => {
      const slanted = from[0] !== to[0] && from[1] !== to[1];
      return pen.pressureLine(subdivide(from, to, 0.34), slanted ? 0.02 : 0.032);
    });
    const points = spots(size).map((spot) => disc(spot, pen.random(0.05, 0.065)));
    return (
      <g fill={GRAPHITE}>
        <path d={drawn.join("")} fill-opacity={0.8} />
        <path d={points.join("")} />
      </g>
    );
  }, [size, diagonals]);
  const dragged = balls.find(({ pose }) => pose === "lifted dragged");

  return (
    <svg viewBox={`-.5 -.5 ${size} ${size}`} class="grid" aria-hidden="true">
      <rect class="backing" x={-0.5} y={-0.5} width={size} height={size} fill="none" />
      {drawing}
      {winning && <WinningLine line={winning} />}
      {children}
      {balls.map((ball) => (
        <BallDrawing key={ball.id} ball={ball} class={`ball ${ball.pose ?? ""}`} />
      ))}
      {/* Drawn again, over the others: to reorder the balls would restart their animations. */}
      {dragged && <BallDrawing ball={dragged} class="lifted" />}
    </svg>
  );
}

function BallDrawing({ ball: { id, side, at }, class: classes }: { ball: Ball; class: string }) {
  return (
    <g class={classes} style={{ transform: `translate(${at[0]}px,${at[1]}px)` }}>
      <CrumpledBall side={side} seed={id} />
    </g>
  );
}

function WinningLine({ line }: { line: readonly Spot[] }) {
  const [from = [0, 0], to = from] = [line[0], line.at(-1)];
  const over = 0.03 / distance(from, to);
  return (
    <path
      class="winning"
      d={`M${xy(between(from, to, -over))}L${xy(between(from, to, 1 + over))}`}
      pathLength={1}
      stroke="#ffd21f"
      stroke-opacity={0.6}
      stroke-width={0.92}
      stroke-linecap="round"
    />
  );
}

import type { Point } from "../../../geometry/points";
import { edges, rectangle } from "../../../geometry/polygons";
import { tabulate } from "../../../lib/lists";
import { GRAPHITE, GRID, PAPER, SketchPen } from "../../../pencil";

/** How far the paper reaches beyond the field of play, in squares. */
export const MARGIN = 0.6;

/** The size of the paper, margins included, under a map of this size. */
export function paperSize([width, height]: Point): Point {
  return [width + 2 * MARGIN, height + 2 * MARGIN];
}

/** The `viewBox` that shows all of that paper. */
export function paperViewBox(size: Point): string {
  return `${-MARGIN} ${-MARGIN} ${paperSize(size).join(" ")}`;
}

/** Squared paper, with the edge of the field ruled on it. */
export function Paper({ size }: { size: Point }) {
  const [width, height] = size;
  const [across, down] = paperSize(size);
  const grid = [
    ...tabulate(Math.floor(width) + 1, (x) => `M${x} ${-MARGIN}v${down}`),
    ...tabulate(Math.floor(height) + 1, (y) => `M${-MARGIN} ${y}h${across}`),
  ];
  const pen = new SketchPen("edge");
  const frame = edges(rectangle(size)).map(([from, to]) => pen.line(from, to));
  return (
    <g fill="none">
      <rect x={-MARGIN} y={-MARGIN} width={across} height={down} fill={PAPER} />
      <path d={grid.join("")} stroke={GRID} stroke-opacity={0.38} stroke-width={0.04} />
      <path d={frame.join("")} stroke={GRAPHITE} stroke-opacity={0.7} stroke-width={0.06} />
    </g>
  );
}

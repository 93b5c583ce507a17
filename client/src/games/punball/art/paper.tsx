import { edges, GRAPHITE, GRID, PAPER, type Point, SketchPen, tabulate } from "../../../pencil";

/** How far the paper reaches beyond the field of play, in squares. */
export const MARGIN = 0.6;

/** Squared paper, with the edge of the field ruled on it. */
export function Paper({ size: [width, height] }: { size: Point }) {
  const [across, down] = [width + 2 * MARGIN, height + 2 * MARGIN];
  const grid = [
    ...tabulate(Math.floor(width) + 1, (x) => `M${x} ${-MARGIN}v${down}`),
    ...tabulate(Math.floor(height) + 1, (y) => `M${-MARGIN} ${y}h${across}`),
  ];
  const pen = new SketchPen("edge");
  const frame = edges([
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ]).map(([from, to]) => pen.line(from, to));
  return (
    <g fill="none">
      <rect x={-MARGIN} y={-MARGIN} width={across} height={down} fill={PAPER} />
      <path d={grid.join("")} stroke={GRID} stroke-opacity={0.38} stroke-width={0.04} />
      <path d={frame.join("")} stroke={GRAPHITE} stroke-opacity={0.7} stroke-width={0.06} />
    </g>
  );
}

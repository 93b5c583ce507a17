/** Finds room for a box beside a unit. All lengths are pixels, and points are on the stage. */

import { length, minus, ORIGIN, type Point, plus } from "../../../geometry/points";
import { tabulate } from "../../../lib/lists";
import { clamp } from "../../../lib/numbers";

export interface Disc {
  readonly at: Point;
  readonly radius: number;
}

export interface Spot {
  readonly centre: Point;
  readonly size: Point;
}

/** How much nearer a place must be, to make up for being above the unit or of a later shape. */
const ABOVE_COST_PX = 12;
const SHAPE_COST_PX = 12;
const GRID_PX = 6;
const STEPS_EACH_WAY = 40;
const EDGE_PX = 4;

const STEPS = tabulate(2 * STEPS_EACH_WAY + 1, (index) => (STEPS_EACH_WAY - index) * GRID_PX);
let sortedOffsets: readonly Point[] | undefined;

/**
 * Nearest first, so that most can be passed over once a clear place has been found. There are
 * thousands, so they are sorted on first use, and not as every page starts.
 */
function offsets(): readonly Point[] {
  sortedOffsets ??= STEPS.flatMap((y) => STEPS.map((x): Point => [x, y])).sort(
    (a, b) => length(a) - length(b),
  );
  return sortedOffsets;
}

/** From the edge of a box of this size, centred on the origin, to a point outside it. */
function gapTo([width, height]: Point, [x, y]: Point): number {
  return length([Math.max(Math.abs(x) - width / 2, 0), Math.max(Math.abs(y) - height / 2, 0)]);
}

/** The nearest point to `centre` at which the box is wholly on the stage. */
export function keptOnStage([x, y]: Point, size: Point, stage: Point): Point {
  const room = (axis: 0 | 1) => Math.max((stage[axis] - size[axis]) / 2 - EDGE_PX, 0);
  return [clamp(x, -room(0), room(0)), clamp(y, -room(1), room(1))];
}

/**
 * The place for a box that covers none of `others`, as near to `unit` as it can be, and below it if
 * there is a choice. Where there is no such place, it covers as few as it can. The box may take any
 * of `shapes`, though it prefers the first.
 */
export function clearSpot(
  unit: Disc,
  others: readonly Disc[],
  shapes: readonly Point[],
  stage: Point,
): Spot {
  let best = { centre: ORIGIN, size: ORIGIN, covered: Infinity, cost: Infinity };
  for (const [rank, size] of shapes.entries()) {
    if (size[0] > stage[0]) continue;
    for (const offset of offsets()) {
      const centre = keptOnStage(plus(unit.at, offset), size, stage);
      const [x, y] = minus(centre, unit.at);
      const gap = gapTo(size, [x, y]);
      const cost = gap + 0.3 * Math.abs(x) + (y > 0 ? 0 : ABOVE_COST_PX) + rank * SHAPE_COST_PX;
      if (gap < unit.radius || (!best.covered && cost >= best.cost)) continue;
      const covered = others.filter(
        ({ at, radius }) => gapTo(size, minus(at, centre)) < radius,
      ).length;
      if (covered < best.covered || (covered === best.covered && cost < best.cost)) {
        best = { centre, size, covered, cost };
      }
    }
  }
  return { centre: best.centre, size: best.size };
}

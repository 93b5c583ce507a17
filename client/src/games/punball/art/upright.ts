import type { Point } from "../../../geometry/points";
import { xy } from "../../../pencil";

/** How many quarter turns clockwise the view has given the sheet: 0 to 3. */
export type QuarterTurns = number;

/** The transform for something drawn around the origin, to stand at `at` the right way up. */
export function upright(at: Point, quarterTurns: QuarterTurns): string {
  return `translate(${xy(at)}) rotate(${-90 * quarterTurns})`;
}

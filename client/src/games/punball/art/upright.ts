import type { Point } from "../../../geometry/points";
import { xy } from "../../../pencil";

/** How many quarter turns clockwise the view has rotated the sheet: 0 to 3. */
export type QuarterTurns = number;

/** The transform that moves a drawing from the origin to `at`, upright on a rotated sheet. */
export function upright(at: Point, quarterTurns: QuarterTurns): string {
  return `translate(${xy(at)}) rotate(${-90 * quarterTurns})`;
}

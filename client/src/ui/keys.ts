import type { Point } from "../geometry/points";

/** The direction on the screen of each arrow key, by `KeyboardEvent.key`. */
export const ARROW_DIRECTIONS: Readonly<Record<string, Point>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

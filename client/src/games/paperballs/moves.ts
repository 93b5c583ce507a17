/** What a tap or a drop on the board means. The server still checks the move. */

import type { Action, PaperballsAction, PaperballsState, Spot } from "../../generated/wire";
import { distance, type Point } from "../../geometry/points";
import { hasSpot, ownerOf, sameSpot, slidesFrom, spots } from "./grid";

/**
 * A ball that is let go closer than this to its point, or to where it was grabbed, goes back. The
 * points are 1 apart.
 */
const SHORTEST_SLIDE = 0.55;

export type Mistake = "taken" | "notYours" | "notJoined" | "stillPlacing";

export type Intent =
  | { readonly is: "move"; readonly action: PaperballsAction }
  | { readonly is: "selection"; readonly spot: Spot | undefined }
  | { readonly is: "mistake"; readonly why: Mistake };

/** The point whose cell holds `at`, or undefined if that is off the board. */
export function nearestSpot(size: number, [x, y]: Point): Spot | undefined {
  return spots(size).find((spot) => sameSpot(spot, [Math.round(x), Math.round(y)]));
}

export function canLift({ phase, board, turn }: PaperballsState, spot: Spot): boolean {
  return phase === "slide" && ownerOf(board, spot) === turn;
}

/** Where the side to move can put a ball: a new one, or else the one that is selected. */
export function targetsOf(state: PaperballsState, selected: Spot | undefined): Spot[] {
  if (state.phase === "slide") return selected ? slidesFrom(state, selected) : [];
  return spots(state.options.size).filter((spot) => ownerOf(state.board, spot) === undefined);
}

export function intentOfTap(
  state: PaperballsState,
  selected: Spot | undefined,
  spot: Spot,
): Intent {
  if (!canLift(state, spot)) return put(state, selected, spot);
  return { is: "selection", spot: sameSpot(spot, selected) ? undefined : spot };
}

/** `from` is the ball's point, or undefined for a ball from the pile. Undefined if it goes back. */
export function intentOfDrop(
  state: PaperballsState,
  from: Spot | undefined,
  grabbed: Point,
  dropped: Point,
): Intent | undefined {
  const to = nearestSpot(state.options.size, dropped);
  const isNear = (start: Point) => distance(start, dropped) < SHORTEST_SLIDE;
  if (!to || sameSpot(to, from) || isNear(grabbed) || (from && isNear(from))) return undefined;
  if (!from || canLift(state, from)) return put(state, from, to);
  return { is: "mistake", why: state.phase === "place" ? "stillPlacing" : "notYours" };
}

function put(state: PaperballsState, from: Spot | undefined, to: Spot): Intent {
  if (state.phase === "slide" && !from) return { is: "mistake", why: "notYours" };
  if (ownerOf(state.board, to) !== undefined) return { is: "mistake", why: "taken" };
  if (!from) return { is: "move", action: { do: "place", at: to } };
  if (!hasSpot(slidesFrom(state, from), to)) return { is: "mistake", why: "notJoined" };
  return { is: "move", action: { do: "slide", from, to } };
}

export function destinationOf(move: PaperballsAction): Spot {
  return move.do === "place" ? move.at : move.to;
}

/** The action as a move that is still to be made. One kept over a reload may have been made. */
export function unplayedMove(
  { board, status }: PaperballsState,
  action: Action | undefined,
): PaperballsAction | undefined {
  if (status !== "playing" || (action?.do !== "place" && action?.do !== "slide")) return undefined;
  const move = action as PaperballsAction;
  return ownerOf(board, destinationOf(move)) === undefined ? move : undefined;
}

export function boardAfter({ board, turn }: PaperballsState, move: PaperballsAction): string[] {
  const markAt = (spot: Spot, mark: string) => {
    if (sameSpot(spot, destinationOf(move))) return `${turn}`;
    return move.do === "slide" && sameSpot(spot, move.from) ? "." : mark;
  };
  return board.map((row, y) => [...row].map((mark, x) => markAt([x, y], mark)).join(""));
}

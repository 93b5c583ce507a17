/** Taps and drags on the notebook, which holds the board and both piles. */

import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import type { Spot } from "../../generated/wire";
import type { Point } from "../../geometry/points";
import { type Contact, type Drag, usePointers } from "../../input";
import { ownerOf } from "./grid";
import { canLift, destinationOf, intentOfDrop, nearestSpot } from "./moves";
import type { Turn } from "./use-turn";

/** How far a tap may slip, as a share of the gap between points. */
const TAP_SLOP = 0.2;

/** A ball under the pointer. */
export interface Carried {
  /** Its point, or undefined for a ball from the pile. */
  readonly from?: Spot;
  readonly at: Point;
  /** The point that it would move to if it were dropped now. */
  readonly over?: Spot;
}

export function useDrag(notebook: RefObject<HTMLElement | null>, turn: Turn): Carried | undefined {
  const [carried, setCarried] = useState<Carried>();
  const { state } = turn;
  const { size } = state.options;

  const boxOf = (selector: string) =>
    notebook.current?.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
  const gap = () => boxOf(".square").width / size;

  function inViewport([x, y]: Point): Point {
    const { left, top, width, height } = notebook.current?.getBoundingClientRect() ?? new DOMRect();
    return [left + width / 2 + x, top + height / 2 + y];
  }

  function onBoard(at: Point): Point {
    const [[x, y], { left, top }] = [inViewport(at), boxOf(".square")];
    return [(x - left) / gap() - 0.5, (y - top) / gap() - 0.5];
  }

  function isOnOwnPile(at: Point): boolean {
    const [[x, y], pile] = [inViewport(at), boxOf(`.pile.side-${state.turn}`)];
    return x >= pile.left && x <= pile.right && y >= pile.top && y <= pile.bottom;
  }

  function press({ at }: Contact): Drag | undefined {
    const grabbed = onBoard(at);
    const from = nearestSpot(size, grabbed);
    const hasBall = from
      ? ownerOf(state.board, from) !== undefined
      : state.phase === "place" && isOnOwnPile(at);
    if (!turn.canAct || !hasBall) return undefined;
    const intentAt = (to: Contact) => intentOfDrop(state, from, grabbed, onBoard(to.at));
    return {
      move(to) {
        // A ball that may not move stays put, and the drop says why.
        if (from && !canLift(state, from)) return;
        const intent = intentAt(to);
        const over = intent?.is === "move" ? destinationOf(intent.action) : undefined;
        turn.carryOut({ is: "selection", spot: from });
        setCarried({ from, at: onBoard(to.at), over });
      },
      finish(lift) {
        setCarried(undefined);
        const intent = intentAt(lift);
        if (intent) turn.carryOut(intent);
      },
      cancel() {
        setCarried(undefined);
        turn.carryOut({ is: "selection", spot: undefined });
      },
    };
  }

  usePointers(notebook, {
    controls: ".notice-button",
    scene: () => turn.scene,
    slop: () => TAP_SLOP * gap(),
    press,
    tap: (at) => turn.pick(nearestSpot(size, onBoard(at))),
  });
  return turn.canAct ? carried : undefined;
}

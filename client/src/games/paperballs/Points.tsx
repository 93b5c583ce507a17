/** A button over each point of the board, for keys and screen readers. Pointers pass them by. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Spot } from "../../generated/wire";
import { plus } from "../../geometry/points";
import { type Key, rescueFocus, takeFocus, useKeys } from "../../input";
import { shownNames } from "../../match/names";
import { m } from "../../messages";
import { ARROW_DIRECTIONS } from "../../ui";
import { hasSpot, ownerOf, sameSpot, spots } from "./grid";
import { canLift, destinationOf } from "./moves";
import type { Turn } from "./use-turn";
import { counted } from "./words";

interface Props {
  readonly turn: Turn;
  readonly targets: readonly Spot[];
  /** The targets that would draw the game. */
  readonly drawing: readonly Spot[];
  /** The keys belong to a card or a replay, unless the focus is on a point. */
  readonly bare?: boolean;
}

export function Points({ turn, targets, drawing, bare }: Props) {
  const { state, selected, waiting } = turn;
  const { size } = state.options;
  const all = spots(size);
  const group = useRef<HTMLFieldSetElement>(null);
  const [cursor, setCursor] = useState<Spot>([size >> 1, size >> 1]);

  function focus(spot: Spot) {
    const index = all.findIndex((each) => sameSpot(each, spot));
    takeFocus(group.current?.querySelectorAll("button")[index]);
  }

  useLayoutEffect(() => (bare ? rescueFocus(group.current) : focus(cursor)), [bare]);

  function press({ name }: Key): boolean {
    if (bare && document.activeElement?.parentElement !== group.current) return false;
    const direction = ARROW_DIRECTIONS[name];
    if (direction) {
      const next = plus(cursor, direction);
      focus(hasSpot(all, next) ? next : cursor);
    } else if (name === "Enter") {
      focus(cursor);
      turn.pick(cursor);
    } else if (name === "Escape" && !bare) turn.pick(undefined);
    else return false;
    return true;
  }
  useKeys({ press });

  function label(spot: Spot): string {
    const [owner, place, words] = [ownerOf(state.board, spot), counted(spot), m.paperballs.board];
    if (owner !== undefined) return words.ball({ ...place, name: shownNames(state)[owner] });
    if (waiting && sameSpot(spot, destinationOf(waiting))) return words.waiting(place);
    if (hasSpot(drawing, spot)) return words.drawingTarget(place);
    return selected && hasSpot(targets, spot) ? words.target(place) : words.empty(place);
  }

  return (
    <fieldset
      ref={group}
      tabIndex={-1}
      aria-label={m.paperballs.board.label()}
      style={{ gridTemplateColumns: `repeat(${size}, 1fr)` }}
    >
      {all.map((spot) => (
        <button
          key={`${spot}`}
          type="button"
          tabIndex={sameSpot(spot, cursor) ? 0 : -1}
          aria-label={label(spot)}
          aria-pressed={turn.canAct && canLift(state, spot) ? sameSpot(spot, selected) : undefined}
          onFocus={() => setCursor(spot)}
          onClick={() => turn.pick(spot)}
        />
      ))}
    </fieldset>
  );
}

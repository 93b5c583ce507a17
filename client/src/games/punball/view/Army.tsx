import "./army.css";
import type { Kind, MapFile, PunballState, Side } from "../../../generated/wire";
import { ORIGIN } from "../../../geometry/points";
import { m } from "../../../messages";
import { BaseFigure, UnitIcon } from "../art";
import { baseHits } from "../rules/limit";

const KINDS_IN_ORDER: readonly Kind[] = ["tank", "soldier", "jet", "boat"];
/** A kind with more units than this is shown as one figure and a count. */
const MOST_DRAWN = 15;

interface Props {
  readonly state: PunballState;
  readonly side: Side;
  readonly map: unknown;
}

/** The army that a side began with, its lost units scribbled out, and its base. */
export function Army({ state, side, map }: Props) {
  const opening = (map as MapFile).units.filter((unit) => unit.side === side);
  const [hits, most] = [state.bases[side], baseHits(state)];
  return (
    <div class="army">
      {KINDS_IN_ORDER.map((kind) => {
        const ids = opening.filter((unit) => unit.kind === kind).map(({ id }) => id);
        const left = ids.filter((id) => id in state.units);
        const lost = ids.filter((id) => !(id in state.units));
        const words = m.punball.army.left({ kind, left: left.length, all: ids.length });
        const counted = ids.length > MOST_DRAWN;
        return (
          ids.length > 0 && (
            <div key={kind} class="rank" role="img" aria-label={words} title={words}>
              {[...left, ...lost].slice(0, counted ? 1 : undefined).map((id) => (
                <UnitIcon key={id} id={id} kind={kind} side={side} lost={lost.includes(id)} />
              ))}
              {counted && words}
            </div>
          )
        );
      })}
      <p class="fort">
        <svg viewBox="-1.1 -1.1 2.2 2.75" aria-hidden="true">
          <BaseFigure side={side} at={ORIGIN} hits={hits} most={most} quarterTurns={0} />
        </svg>
        {m.punball.army.base({ left: most - hits })}
      </p>
    </div>
  );
}

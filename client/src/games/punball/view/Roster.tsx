import type { Unit } from "../../../generated/wire";
import {
  bearing,
  distance,
  minus,
  ORIGIN,
  type Point,
  quarterTurned,
} from "../../../geometry/points";
import { shownNames } from "../../../match/names";
import { otherSide, ownSide } from "../../../match/state";
import { Dialog } from "../../../ui";
import { UnitFigure } from "../art";
import { passengersOf } from "../rules/units";
import type { ViewModel } from "../view-model";
import { placeName } from "../words";

const ENEMIES_NAMED = 2;

/**
 * A dialog that lists one side's units, the nearest to the enemy first. It gives bearings as the
 * keyboard aims: clockwise from the top of the screen.
 */
export function Roster({ model }: { readonly model: ViewModel }) {
  const { turnController, keyboard, match, map, cameraController } = model;
  const state = turnController.state.value;
  const side = ownSide(match.sides.value) ?? state.turn;
  const close = () => {
    keyboard.rosterOpen.value = false;
  };

  const targets: { kind: string; at: Point }[] = [
    ...Object.values(state.units).filter((u) => u.side !== side && u.kind !== "boat" && !u.aboard),
    { kind: "base", at: map.bases[otherSide(side)] },
  ];
  const enemiesOf = ({ at }: Unit) =>
    targets
      .map((target) => ({
        kind: target.kind,
        far: distance(at, target.at),
        degrees: bearing(quarterTurned(minus(target.at, at), cameraController.quarterTurns.value)),
      }))
      .sort((a, b) => a.far - b.far)
      .slice(0, ENEMIES_NAMED);
  const rows = Object.entries(state.units)
    .filter(([, unit]) => unit.side === side)
    .map(([id, unit]) => ({ id, unit, enemies: enemiesOf(unit) }))
    .sort((a, b) => (a.enemies[0]?.far ?? 0) - (b.enemies[0]?.far ?? 0));

  function pick(id: string, unit: Unit) {
    close();
    turnController.select(id);
    if (turnController.selected.value !== id) cameraController.look({ centre: unit.at, radius: 8 });
  }

  return (
    <Dialog title={`${shownNames(state)[side]}’s units`} onClose={close}>
      <ul class={`roster side-${side}`}>
        {rows.map(({ id, unit, enemies }) => (
          <li key={id}>
            <button type="button" onClick={() => pick(id, unit)}>
              <svg viewBox="-.85 -.85 1.7 1.7" aria-hidden="true">
                <UnitFigure
                  {...unit}
                  id={id}
                  at={ORIGIN}
                  quarterTurns={0}
                  passengers={passengersOf(state.units, id)}
                />
              </svg>
              <span>
                <strong>
                  {unit.kind} {id}
                </strong>
                {unit.aboard && `, aboard ${unit.aboard}`}, {placeName(unit.at)}.{" "}
                <small>
                  {enemies
                    .map(
                      (e) => `Enemy ${e.kind}: ${e.degrees.toFixed(1)}°, ${e.far.toFixed(1)} away.`,
                    )
                    .join(" ")}
                </small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

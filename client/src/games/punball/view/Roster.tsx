import type { Unit } from "../../../generated/wire";
import { bearing, distance, minus, type Point, quarterTurned } from "../../../geometry/points";
import { modulo } from "../../../lib/numbers";
import { shownNames } from "../../../match/names";
import { otherSide, ownSide } from "../../../match/state";
import { m, Name, rich } from "../../../messages";
import { ARROW_DIRECTIONS, Dialog } from "../../../ui";
import { UnitIcon } from "../art";
import { passengersOf } from "../rules/units";
import type { ViewModel } from "../view-model";
import { placeName, tenths } from "../words";

const ENEMIES_NAMED = 2;

/**
 * A dialog that lists one side's units, the nearest to the enemy first. It gives bearings as the
 * keyboard aims: clockwise from the top of the screen.
 */
export function Roster({ model }: { readonly model: ViewModel }) {
  const { turnController, rosterOpen, match, map, cameraController } = model;
  const state = turnController.state.value;
  const side = ownSide(match.sides.value) ?? state.turn;
  const close = () => {
    rosterOpen.value = false;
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

  const words = m.punball.roster;
  return (
    <Dialog
      title={rich(words.title, { name: <Name>{shownNames(state)[side]}</Name> })}
      onClose={close}
    >
      <ul class={`roster side-${side}`} onKeyDown={moveFocus}>
        {rows.map(({ id, unit, enemies }) => (
          <li key={id}>
            <button type="button" onClick={() => pick(id, unit)}>
              <UnitIcon {...unit} id={id} passengers={passengersOf(state.units, id)} />
              <span>
                {rich(unit.aboard ? words.aboard : words.ashore, {
                  unit: <strong>{m.punball.unit({ ...unit, id })}</strong>,
                  place: placeName(unit.at),
                  boat: unit.aboard ?? "",
                })}{" "}
                <small>
                  {enemies
                    .map(({ kind, degrees, far }) =>
                      words.enemy({ kind, degrees: tenths(degrees), far: tenths(far) }),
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

/** The arrows go from row to row, and Home and End to the first and the last. */
function moveFocus(event: KeyboardEvent): void {
  const rows = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const arrow = ARROW_DIRECTIONS[event.key];
  const from = rows.indexOf(event.target as HTMLButtonElement);
  const to = arrow ? from + arrow[0] + arrow[1] : { Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  rows[modulo(to, rows.length)]?.focus();
}

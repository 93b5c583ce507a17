import type { Kind, PunballState } from "../../../generated/wire";
import type { SheetMap } from "./map";
import { Base, Unit } from "./unit";
import type { Turn } from "./upright";

export type Position = Pick<PunballState, "units" | "bases">;

export function openingPosition(map: SheetMap): Position {
  return { units: Object.fromEntries(map.units.map((unit) => [unit.id, unit])), bases: [0, 0] };
}

export function passengersOf(units: Position["units"], boat: string): Kind[] {
  return Object.values(units).flatMap((unit) => (unit.aboard === boat ? [unit.kind] : []));
}

/** Both bases and every unit, at rest. */
export function Armies(props: { map: SheetMap; position: Position; turn: Turn }) {
  const { map, position, turn } = props;
  const { units, bases } = position;
  return (
    <g>
      <Base side={0} at={map.bases[0]} hits={bases[0]} turn={turn} />
      <Base side={1} at={map.bases[1]} hits={bases[1]} turn={turn} />
      {Object.entries(units).map(
        ([id, unit]) =>
          !unit.aboard && (
            <Unit key={id} id={id} {...unit} turn={turn} passengers={passengersOf(units, id)} />
          ),
      )}
    </g>
  );
}

import type { MapFile, PunballState } from "../../../generated/wire";
import { passengersOf } from "../rules/units";
import { BaseFigure, UnitFigure } from "./unit";
import type { QuarterTurns } from "./upright";

export type Deployment = Pick<PunballState, "units" | "bases">;

export function openingDeployment(map: MapFile): Deployment {
  return { units: Object.fromEntries(map.units.map((unit) => [unit.id, unit])), bases: [0, 0] };
}

/** Both bases and every unit, at rest. */
export function Armies(props: {
  map: MapFile;
  deployment: Deployment;
  quarterTurns: QuarterTurns;
}) {
  const { map, deployment, quarterTurns } = props;
  const { units, bases } = deployment;
  return (
    <g>
      {([0, 1] as const).map((side) => (
        <BaseFigure
          key={side}
          side={side}
          at={map.bases[side]}
          hits={bases[side]}
          most={map.base_hits}
          quarterTurns={quarterTurns}
        />
      ))}
      {Object.entries(units).map(
        ([id, unit]) =>
          !unit.aboard && (
            <UnitFigure
              key={id}
              id={id}
              {...unit}
              quarterTurns={quarterTurns}
              passengers={passengersOf(units, id)}
            />
          ),
      )}
    </g>
  );
}

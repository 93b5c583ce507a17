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
      <BaseFigure side={0} at={map.bases[0]} hits={bases[0]} quarterTurns={quarterTurns} />
      <BaseFigure side={1} at={map.bases[1]} hits={bases[1]} quarterTurns={quarterTurns} />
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

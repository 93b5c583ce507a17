import type { Unit } from "../../../generated/wire";
import { UnitFigure } from "../art";
import { passengersOf } from "../rules/units";
import type { ViewModel } from "../view-model";

/** A unit that is drawn away from its place: travelling, or as a ghost. */
export function UnitWithPassengers(props: { model: ViewModel; id: string; unit: Unit }) {
  const { model, id, unit } = props;
  return (
    <UnitFigure
      id={id}
      {...unit}
      quarterTurns={model.cameraController.quarterTurns.value}
      passengers={passengersOf(model.turnController.state.value.units, id)}
    />
  );
}

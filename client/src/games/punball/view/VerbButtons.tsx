import { useEffect, useRef } from "preact/hooks";
import { KINDS, type Unit } from "../../../generated/wire";
import { clamp } from "../../../lib/numbers";
import { Button } from "../../../ui";
import { toStage } from "../camera/camera";
import type { ViewModel } from "../view-model";
import { AtStagePoint } from "./AtStagePoint";

/** The buttons keep this far inside the stage, wherever their unit is. */
const INSET_PX = [140, 104] as const;

/** Buttons for what the selected unit can do, placed beside it. */
export function VerbButtons({ model }: { readonly model: ViewModel }) {
  const { unit, selected, verb, canAct } = model.turnController;
  if (!unit.value || !selected.value || verb.value || !canAct.value) return null;
  return <ButtonGroup key={selected.value} model={model} id={selected.value} unit={unit.value} />;
}

function ButtonGroup({ model, id, unit }: { model: ViewModel; id: string; unit: Unit }) {
  const { turnController, cameraController, keyboard } = model;
  const group = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (keyboard.inUse.peek()) group.current?.querySelector("button")?.focus();
  }, []);

  const [camera, { stage }] = [cameraController.camera.value, cameraController.bounds.value];
  const [x, y] = toStage(camera, unit.at);
  const below = y + 14 + (KINDS[unit.kind].radius + 0.3) * camera.scale;
  const across = Math.max(stage[0] / 2 - INSET_PX[0], 0);
  const aboard = Object.entries(turnController.state.value.units).filter(
    ([, u]) => u.aboard === id,
  );
  const disembark = (passenger: string) => {
    turnController.select(passenger);
    turnController.choose("move");
  };
  return (
    <AtStagePoint
      at={[clamp(x, -across, across), clamp(below, -stage[1] / 2, stage[1] / 2 - INSET_PX[1])]}
    >
      <fieldset ref={group} class="verbs" aria-label={`${unit.kind} ${id}`}>
        <Button tone="green" onClick={() => turnController.choose("move")}>
          Move <small>{KINDS[unit.kind].moves}</small>
        </Button>
        {turnController.can("strike") && (
          <Button tone={unit.side ? "red" : "blue"} onClick={() => turnController.choose("strike")}>
            Strike <small>{KINDS[unit.kind].fires}</small>
          </Button>
        )}
        {turnController.boat.value && (
          <Button tone="yellow" onClick={() => turnController.board()}>
            Board
          </Button>
        )}
        {aboard.map(([passenger, { kind }]) => (
          <Button key={passenger} tone="yellow" onClick={() => disembark(passenger)}>
            Land {kind}
          </Button>
        ))}
      </fieldset>
    </AtStagePoint>
  );
}

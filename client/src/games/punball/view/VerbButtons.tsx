import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { BASE_RADIUS, KINDS, type Unit } from "../../../generated/wire";
import { minus, type Point, plus } from "../../../geometry/points";
import { keysInUse, takeFocus } from "../../../input";
import { m } from "../../../messages";
import { Button } from "../../../ui";
import { toStage } from "../camera/camera";
import type { ViewModel } from "../view-model";
import { AtStagePoint } from "./AtStagePoint";
import { clearSpot, keptOnStage } from "./clear-spot";

/** The buttons keep this far from their own unit, and this far from any other. */
const OWN_GAP_PX = 18;
const OTHERS_GAP_PX = 4;
const BUTTON_GAP_PX = 4;

/** Buttons for what the selected unit can do, in a row or a column beside it, where they hide no unit. */
export function VerbButtons({ model }: { readonly model: ViewModel }) {
  const { unit, selected, verb, canAct } = model.turnController;
  if (!unit.value || !selected.value || verb.value || !canAct.value) return null;
  return <ButtonGroup key={selected.value} model={model} id={selected.value} unit={unit.value} />;
}

function ButtonGroup({ model, id, unit }: { model: ViewModel; id: string; unit: Unit }) {
  const { turnController, cameraController } = model;
  const group = useRef<HTMLFieldSetElement>(null);
  const [shapes, setShapes] = useState<readonly Point[]>([]);
  useLayoutEffect(() => {
    const buttons = [...(group.current as HTMLElement).querySelectorAll("button")];
    const widths = buttons.map((button) => button.offsetWidth);
    const heights = buttons.map((button) => button.offsetHeight);
    const inLine = (sizes: number[]) => sizes.reduce((sum, size) => sum + BUTTON_GAP_PX + size);
    setShapes([
      [inLine(widths), Math.max(...heights)],
      [Math.max(...widths), inLine(heights)],
    ]);
  }, []);
  useEffect(() => {
    if (keysInUse.peek()) takeFocus(group.current?.querySelector("button"));
  }, []);

  // The place is chosen for where the camera will rest, so that the buttons ride with their unit.
  const destination = cameraController.destination.value;
  const { offset, size } = useMemo(() => placeBeside(model, unit, shapes), [destination, shapes]);
  const centre = plus(toStage(cameraController.camera.value, unit.at), offset);
  const layout = {
    flexDirection: size === shapes[1] ? "column" : "row",
    gap: `${BUTTON_GAP_PX}px`,
  };

  const words = m.punball.verb;
  const { moves, fires } = KINDS[unit.kind];
  const aboard = Object.entries(turnController.state.value.units).filter(
    ([, other]) => other.aboard === id,
  );
  return (
    <AtStagePoint at={keptOnStage(centre, size, cameraController.bounds.value.stage)}>
      <fieldset
        ref={group}
        class="verbs"
        style={layout}
        aria-label={m.punball.unit({ ...unit, id })}
      >
        <Button tone="green" onClick={() => turnController.choose("move")}>
          {words.move()} <small>{m.common.number({ value: moves })}</small>
        </Button>
        {turnController.can("strike") && (
          <Button tone={unit.side ? "red" : "blue"} onClick={() => turnController.choose("strike")}>
            {words.strike()} <small>{m.common.number({ value: fires })}</small>
          </Button>
        )}
        {turnController.boat.value && (
          <Button tone="yellow" onClick={() => turnController.board()}>
            {words.board()}
          </Button>
        )}
        {aboard.map(([passenger, { kind }]) => (
          <Button
            key={passenger}
            tone="yellow"
            onClick={() => turnController.select(passenger, "move")}
          >
            {words.land({ kind })}
          </Button>
        ))}
      </fieldset>
    </AtStagePoint>
  );
}

function placeBeside(
  { turnController, cameraController, map }: ViewModel,
  unit: Unit,
  shapes: readonly Point[],
) {
  const camera = cameraController.destination.peek();
  const disc = (at: Point, radius: number, gap = OTHERS_GAP_PX) => ({
    at: toStage(camera, at),
    radius: radius * camera.scale + gap,
  });
  const own = disc(unit.at, KINDS[unit.kind].radius, OWN_GAP_PX);
  const others = [
    ...Object.values(turnController.state.peek().units).map(({ at, kind }) =>
      disc(at, KINDS[kind].radius),
    ),
    ...map.bases.map((at) => disc(at, BASE_RADIUS)),
  ];
  const { centre, size } = clearSpot(own, others, shapes, cameraController.bounds.peek().stage);
  return { offset: minus(centre, own.at), size };
}

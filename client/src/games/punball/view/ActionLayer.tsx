import { between } from "../../../geometry/points";
import { Scribble, StrokeMark } from "../art";
import type { ViewModel } from "../view-model";
import { UnitWithPassengers } from "./UnitWithPassengers";

/** The step that is being animated: a stroke as it is drawn, a scribble, or a unit on its way. */
export function ActionLayer({ model }: { readonly model: ViewModel }) {
  const scene = model.animator.scene.value;
  if (!scene || scene.is === "wind-up") return null;
  const { id, unit } = scene;
  const progress = model.animator.progress;
  if ("to" in scene) {
    const share = scene.is === "travel" ? progress ** 2 * (3 - 2 * progress) : 1;
    return (
      <>
        <g opacity={0.35}>
          <StrokeMark from={unit.at} to={scene.to} />
        </g>
        <UnitWithPassengers
          model={model}
          id={id}
          unit={{ ...unit, at: between(unit.at, scene.to, share) }}
        />
      </>
    );
  }
  const { stroke, damage } = scene;
  const side = stroke.do === "strike" ? unit.side : undefined;
  const drawn = scene.is === "stroke" ? 1 - (1 - progress) ** 2 : 1;
  return (
    <>
      <StrokeMark from={stroke.from} to={stroke.to} side={side} drawn={drawn} />
      {damage && <Scribble {...damage} drawn={progress * 1.4} />}
    </>
  );
}

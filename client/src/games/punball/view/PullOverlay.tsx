import type { Unit, Verb } from "../../../generated/wire";
import { bearing, type Point } from "../../../geometry/points";
import { toStage } from "../camera/camera";
import { power, tooShort } from "../rules/gesture";
import { range } from "../rules/units";
import type { ViewModel } from "../view-model";
import { AtStagePoint } from "./AtStagePoint";
import { WindUp } from "./WindUp";

interface Props {
  readonly model: ViewModel;
  readonly unit: Unit;
  readonly verb: Verb;
  /** The pull, in pixels and in the screen's axes. */
  readonly by: Point;
  /** When the wind-up began. Without it, no wind-up is drawn. */
  readonly since?: number;
}

/**
 * A pull as drawn at its unit: the wind-up's ring, a pencil that is drawn back by the power, and an
 * aiming line that fades out at half the length that a perfect release would give.
 */
export function PullOverlay(props: Props) {
  const { model, unit, verb, by, since } = props;
  const camera = model.cameraController.camera.value;
  const { timing } = model.turnController.state.value.options;
  const reach = ((range(unit.kind, verb) * power(by)) / 2) * camera.scale;
  return (
    <AtStagePoint at={toStage(camera, unit.at)}>
      <div class={`pull side-${unit.side} ${verb}`}>
        {since !== undefined && timing !== "off" && <WindUp since={since} timing={timing} />}
        {!tooShort(by) && (
          <div class="aim" style={{ rotate: `${bearing(by) + 90}deg` }}>
            <div class="direction" style={{ width: `${reach}px` }} />
            <PencilIcon back={10 + 0.4 * camera.scale + 30 * power(by)} />
          </div>
        )}
      </div>
    </AtStagePoint>
  );
}

function PencilIcon({ back }: { back: number }) {
  return (
    <div class="pencil" style={{ translate: `${-back}px` }}>
      <svg viewBox="0 0 64 12" aria-hidden="true">
        <path class="barrel" d="M1 1.5L48 1v10L1 10.6z" />
        <path class="wood" d="M48 1l15 5-15 5z" />
        <path class="lead" d="M57 4l6 2-6 2z" />
        <path class="facets" d="M3 4.4L47 4.2M3 7.7L47 7.8" />
      </svg>
    </div>
  );
}

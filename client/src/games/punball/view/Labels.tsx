/** Words that pop up on the sheet, always upright: how a release was timed, and points won. */

import { m } from "../../../messages";
import { toStage } from "../camera/camera";
import type { ViewModel } from "../view-model";
import { AtStagePoint } from "./AtStagePoint";

export function Labels({
  model: { turnController, animator, cameraController },
}: {
  readonly model: ViewModel;
}) {
  const lastGrade = turnController.lastGrade.shown.value;
  const scene = animator.scene.value;
  const damage = scene?.is === "drawn" && scene.damage;
  const timed = turnController.state.value.options.timing !== "off";
  return (
    <>
      {lastGrade && timed && (
        <AtStagePoint key="verdict" at={toStage(cameraController.camera.value, lastGrade.at)}>
          <p class={`label verdict ${lastGrade.grade}`}>{m.punball.pull.grade(lastGrade)}</p>
        </AtStagePoint>
      )}
      {damage && (
        <AtStagePoint key="points" at={toStage(cameraController.camera.value, damage.at)}>
          <p class={`label points side-${scene.unit.side}`}>
            {damage.points ? m.punball.pull.points(damage) : m.punball.pull.oops()}
          </p>
        </AtStagePoint>
      )}
    </>
  );
}

/** Words that pop up on the sheet, always upright: how a release was timed, and points won. */

import { toStage } from "../camera/camera";
import type { Battle } from "../view-model";
import { At } from "./Pulls";

const VERDICTS = { early: "Early", perfect: "Perfect!", late: "Late" };

export function Labels({ battle: { controls, show, rig } }: { readonly battle: Battle }) {
  const verdict = controls.verdict.shown.value;
  const scene = show.scene.value;
  const damage = scene?.is === "drawn" && scene.damage;
  const timed = controls.state.value.options.timing !== "off";
  return (
    <>
      {verdict && timed && (
        <At key="verdict" at={toStage(rig.camera.value, verdict.at)}>
          <p class={`label verdict ${verdict.grade}`}>{VERDICTS[verdict.grade]}</p>
        </At>
      )}
      {damage && (
        <At key="points" at={toStage(rig.camera.value, damage.at)}>
          <p class={`label points side-${scene.unit.side}`}>
            {damage.points ? `+${damage.points}` : "Oops!"}
          </p>
        </At>
      )}
    </>
  );
}

import "./faults.css";
import type { Point } from "../../../../geometry/points";
import { m } from "../../../../messages";
import { Icon } from "../../../../ui";
import { placeName } from "../../words";
import type { EditorModel } from "../editor-model";
import { moveCursor } from "../keyboard";
import type { Check } from "../use-check";

/** With fewer pixels to a square than this, a unit is too small to drag with care. */
const GRASPABLE_SCALE = 11;

interface Props {
  readonly model: EditorModel;
  readonly check: Check;
  /** Called when the player has picked a fault to look at. */
  readonly onShown?: () => void;
}

/** Numbered as on the sheet. Picking one takes the view and the cursor to it, ready to move it. */
export function FaultList({ model, check: { status, faults }, onShown }: Props) {
  const words = m.editor.check;
  const show = (at: Point) => {
    const { cameraController } = model;
    model.choose({ tool: "move" });
    moveCursor(model, at);
    if (cameraController.camera.value.scale < GRASPABLE_SCALE) {
      cameraController.look({ centre: at, radius: 8 });
    }
    onShown?.();
  };
  if (!faults.length) {
    return (
      <p class={`map-verdict ${status}`}>
        {status === "sound" && <Icon name="tick" />}
        {status !== "faulty" && words[status]()}
      </p>
    );
  }
  return (
    <ol class="fault-list">
      {faults.map(({ text, at }, index) => (
        <li key={index}>
          {at ? (
            <button type="button" onClick={() => show(at)}>
              {text} <small>{placeName(at)}</small>
            </button>
          ) : (
            <p>{text}</p>
          )}
        </li>
      ))}
    </ol>
  );
}

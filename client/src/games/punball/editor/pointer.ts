/** What taps and drags on the sheet mean in the editor. Two fingers pan and zoom, with any tool. */

import type { Point } from "../../../geometry/points";
import type { PointerHandlers } from "../../../input";
import { toSheet } from "../camera/camera";
import { type EditorModel, toolbox } from "./editor-model";
import { pieceAt } from "./edits/pieces";

/** A press this near a piece's edge catches hold of it, however small it is drawn. */
const REACH_PX = { mouse: 6, other: 16 };

export function pointerHandlers(model: EditorModel): PointerHandlers {
  const { cameraController } = model;
  const onSheet = (at: Point) => toSheet(cameraController.camera.value, at);
  let reach = 0;
  return {
    controls: "button",
    scene: () => model.map.value,
    press({ at, device }) {
      const start = onSheet(at);
      reach =
        REACH_PX[device === "mouse" ? "mouse" : "other"] / cameraController.camera.value.scale;
      model.cancelStroke();
      if (toolbox.value.tool === "move" && !pieceAt(model.map.value, start, reach))
        return undefined;
      let begun = false;
      return {
        move(to) {
          if (!begun) model.beginStroke(start, reach);
          begun = true;
          model.extendStroke(onSheet(to.at));
        },
        finish: () => model.finishStroke(),
        cancel: () => model.cancelStroke(),
      };
    },
    tap: (at) => model.tap(toolbox.value.tool, onSheet(at), reach),
    pan: (by) => cameraController.pan(by),
    zoom: (factor, about) => cameraController.zoom(factor, about),
  };
}

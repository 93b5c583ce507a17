import "../../view/view.css";
import { useComputed } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { distance } from "../../../../geometry/points";
import {
  keysInUse,
  leaveFocus,
  rescueFocus,
  takeFocus,
  useKeys,
  usePointers,
} from "../../../../input";
import { m } from "../../../../messages";
import { Button } from "../../../../ui";
import { wholeSheet } from "../../camera/camera";
import { placeName } from "../../words";
import { type EditorModel, toolbox } from "../editor-model";
import { pieceAt } from "../edits/pieces";
import { CURSOR_REACH, pressCursorKey, pressToolKey } from "../keyboard";
import { pointerHandlers } from "../pointer";
import { isAtRisk } from "../store/drafts";
import { saveMapFile } from "../store/save-file";
import type { Check } from "../use-check";
import { pieceName } from "../words";
import type { Panel } from "./panel";
import { Sheet } from "./Sheet";
import { useUndoShortcuts } from "./use-undo-shortcuts";

interface Props {
  readonly model: EditorModel;
  readonly check: Check;
  readonly onTry: () => void;
  readonly onShow: (panel: Panel) => void;
}

/** The part of the screen that shows the sheet, and takes the player's pointers and keys. */
export function Stage({ model, check, onTry, onShow }: Props) {
  const stage = useRef<HTMLDivElement>(null);
  const { cameraController } = model;

  useLayoutEffect(() => {
    const element = stage.current as HTMLDivElement;
    const measure = () => {
      const size = [element.clientWidth, element.clientHeight] as const;
      cameraController.fit({ ...cameraController.bounds.peek(), stage: size });
    };
    const sizes = new ResizeObserver(measure);
    measure();
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [model]);
  // At first, and whenever the cursor is sent somewhere, as from the list of faults.
  useEffect(() => takeFocus(stage.current), [model.cursor.value]);

  usePointers(
    stage,
    useMemo(() => pointerHandlers(model), [model]),
  );
  useUndoShortcuts((direction) => model.step(direction));
  useKeys({
    press(key) {
      // The side panel's own controls use the arrows.
      if (document.activeElement?.matches("input")) return false;
      const places = check.faults.flatMap(({ at }) => (at ? [at] : []));
      if (key.name === "t") onTry();
      else if (key.name === "?") onShow("keys");
      else if (!pressToolKey(model, key) && !pressCursorKey(model, key, places)) return false;
      // Space or Enter comes next, and must not press whichever button had the focus.
      else takeFocus(stage.current);
      return true;
    },
  });

  const classes = ["stage", toolbox.value.tool !== "move" && "aiming", keysInUse.value && "by-key"];
  return (
    <div class="editor-stage">
      {isAtRisk(model.draft.id) && (
        <p class="at-risk" role="alert">
          {m.editor.note.atRisk()}
          <Button onClick={() => saveMapFile(model.map.value)}>{m.editor.saveFile()}</Button>
        </p>
      )}
      <div
        ref={stage}
        class={classes.filter(Boolean).join(" ")}
        role="application"
        aria-label={m.editor.sheet()}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus
        tabIndex={0}
      >
        <Sheet model={model} check={check} />
        <p class="readout" role="status">
          {keysInUse.value && cursorWords(model, check)}
        </p>
      </div>
      <Zoom model={model} onGone={() => rescueFocus(stage.current)} />
    </div>
  );
}

/** Where the cursor is and what is there, for the eye and for a screen reader. */
function cursorWords(model: EditorModel, check: Check): string {
  const [map, at, words] = [model.map.value, model.cursor.value, m.editor.cursor];
  const [place, piece] = [placeName(at), pieceAt(map, at, CURSOR_REACH)];
  const fault = check.faults.find((each) => each.at && distance(each.at, at) < CURSOR_REACH);
  const what = fault?.text ?? (piece ? pieceName(map, piece) : words.openGround());
  return words.at({ place, what });
}

/** `onGone` is called when the second button goes, since it may have had the focus. */
function Zoom({ model: { cameraController }, onGone }: { model: EditorModel; onGone: () => void }) {
  const { camera, bounds } = cameraController;
  const isClose = useComputed(() => camera.value.scale > 1.01 * wholeSheet(bounds.value).scale);
  const words = m.punball.tool;
  useEffect(onGone, [isClose.value]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a click from taking the focus
    <div class="zoom" onMouseDown={leaveFocus}>
      <Button
        icon="plus"
        aria-label={words.zoomIn()}
        onClick={() => cameraController.zoomStep(1)}
      />
      {isClose.value && (
        <Button
          icon="minus"
          aria-label={words.zoomOut()}
          onClick={() => cameraController.zoomStep(-1)}
        />
      )}
    </div>
  );
}

/** The map in the game's own drawing, with the stroke under way, the faults and the cursor on top. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { plus, scaled } from "../../../../geometry/points";
import { keysInUse } from "../../../../input";
import { Armies, MARGIN, Paper, paperSize, paperViewBox, TerrainDrawing } from "../../art";
import { openingDeployment } from "../../art/armies";
import { type EditorModel, toolbox } from "../editor-model";
import type { Check } from "../use-check";
import { Cursor, FaultMarks, Pivot, Ranges, Rubbing, Sketch } from "./overlays";

interface Props {
  readonly model: EditorModel;
  readonly check: Check;
}

export function Sheet({ model, check }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  const [map, preview] = [model.map.value, model.preview.value];
  const { camera, drawnScale } = model.cameraController;
  const [width, height] = paperSize(map.size);

  // While the camera moves only the transform changes. The sheet is drawn afresh when it stops.
  useLayoutEffect(() => {
    const { style } = sheet.current as HTMLDivElement;
    const place = () => {
      const [{ centre, scale }, drawn] = [camera.peek(), drawnScale.peek()];
      const [x, y] = scaled(plus(centre, [MARGIN, MARGIN]), -drawn);
      style.width = `${width * drawn}px`;
      style.height = `${height * drawn}px`;
      style.transform = `scale(${scale / drawn}) translate(${x}px,${y}px)`;
    };
    const stops = [camera.subscribe(place), drawnScale.subscribe(place)];
    return () => stops.map((stop) => stop());
  }, [model, width, height]);

  // Drawing terrain is slow, so moving a unit must not do it.
  const ground = useMemo(
    () => (
      <>
        <Paper size={map.size} />
        <TerrainDrawing map={map} quarterTurns={0} />
      </>
    ),
    [map.terrain, map.size],
  );
  const armies = useMemo(
    () => <Armies map={preview} deployment={openingDeployment(preview)} quarterTurns={0} />,
    [preview.units, preview.bases, preview.base_hits],
  );
  const viewBox = paperViewBox(map.size);
  return (
    <div ref={sheet} class="sheet">
      <svg class="ground" viewBox={viewBox} aria-hidden="true">
        {ground}
      </svg>
      <svg class="sketch" viewBox={viewBox} aria-hidden="true">
        {toolbox.value.mirror && <Pivot at={scaled(map.size, 0.5)} />}
        <Sketch map={map} preview={preview} />
        <Ranges map={map} preview={preview} />
      </svg>
      <svg class="armies" viewBox={viewBox} aria-hidden="true">
        {armies}
      </svg>
      <svg class="marks" viewBox={viewBox} aria-hidden="true">
        <Rubbing model={model} />
        <FaultMarks check={check} scale={drawnScale.value} />
        {keysInUse.value && (
          <Cursor at={model.cursor.value} down={!!model.stroke.value} scale={drawnScale.value} />
        )}
      </svg>
    </div>
  );
}

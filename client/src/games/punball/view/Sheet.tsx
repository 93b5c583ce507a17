/**
 * The paper and all that is drawn on it. While the camera moves, only its CSS transform changes; it
 * is redrawn at the new scale when the camera stops.
 *
 * Nothing may hide a unit, so every aid to aiming is in a layer beneath the armies.
 */

import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { plus, scaled } from "../../../geometry/points";
import { Armies, MARGIN, Marks, Paper, paperSize, paperViewBox, TerrainDrawing } from "../art";
import type { ViewModel } from "../view-model";
import { ActionLayer } from "./ActionLayer";
import { AidsLayer } from "./AidsLayer";
import { Labels } from "./Labels";
import { Pulls } from "./Pulls";

export function Sheet({ model }: { readonly model: ViewModel }) {
  const { cameraController, map } = model;
  const sheet = useRef<HTMLDivElement>(null);
  const underlay = useRef<HTMLDivElement>(null);
  const [width, height] = paperSize(map.size);

  useLayoutEffect(() => {
    const { style } = sheet.current as HTMLDivElement;
    const upright = (underlay.current as HTMLDivElement).style;
    const applyCamera = () => {
      const [{ centre, scale, quarterTurns }, drawn] = [
        cameraController.camera.peek(),
        cameraController.drawnScale.peek(),
      ];
      const [x, y] = scaled(plus(centre, [MARGIN, MARGIN]), -drawn);
      style.width = `${width * drawn}px`;
      style.height = `${height * drawn}px`;
      style.transform = `rotate(${quarterTurns / 4}turn) scale(${scale / drawn}) translate(${x}px,${y}px)`;
      // The inverse, so that what is in the underlay is placed and sized in the stage's pixels.
      upright.transform = `translate(${-x}px,${-y}px) scale(${drawn / scale}) rotate(${-quarterTurns / 4}turn)`;
    };
    const stops = [
      cameraController.camera.subscribe(applyCamera),
      cameraController.drawnScale.subscribe(applyCamera),
    ];
    return () => stops.map((stop) => stop());
  }, [cameraController, width, height]);

  const layer = (name: string, drawing: ComponentChildren) => (
    <svg class={name} viewBox={paperViewBox(map.size)} aria-hidden="true">
      {drawing}
    </svg>
  );
  return useMemo(
    () => (
      <div ref={sheet} class="sheet">
        {layer("ground", <GroundLayer model={model} />)}
        {layer("aids", <AidsLayer model={model} />)}
        <div ref={underlay} class="underlay">
          <Pulls model={model} />
          <Labels model={model} />
        </div>
        {layer("armies", <ArmiesLayer model={model} />)}
        {layer("action", <ActionLayer model={model} />)}
      </div>
    ),
    [model],
  );
}

function GroundLayer({ model: { map, cameraController } }: { model: ViewModel }) {
  return (
    <>
      <Paper size={map.size} />
      <TerrainDrawing map={map} quarterTurns={cameraController.quarterTurns.value} />
    </>
  );
}

function ArmiesLayer({ model: { map, cameraController, animator } }: { model: ViewModel }) {
  const { state, steps } = animator.playback;
  const quarterTurns = cameraController.quarterTurns.value;
  const travelling = useComputed(() => {
    const scene = animator.scene.value;
    return scene && "to" in scene ? scene.id : undefined;
  }).value;
  const units = Object.entries(state.value.units).filter(([id]) => id !== travelling);
  return (
    <>
      <Marks steps={steps.value} quarterTurns={quarterTurns} />
      <Armies
        map={map}
        deployment={{ ...state.value, units: Object.fromEntries(units) }}
        quarterTurns={quarterTurns}
      />
    </>
  );
}

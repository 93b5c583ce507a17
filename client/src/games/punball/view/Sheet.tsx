/** The paper and all that is drawn on it. The camera moves it whole, and redraws it only at rest. */

import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Armies, MARGIN, Marks, Paper, Terrain } from "../art";
import type { Battle } from "../view-model";
import { Action } from "./ActionLayer";

export function Sheet({ battle }: { readonly battle: Battle }) {
  const { rig, map } = battle;
  const sheet = useRef<HTMLDivElement>(null);
  const [width, height] = [map.size[0] + 2 * MARGIN, map.size[1] + 2 * MARGIN];

  useLayoutEffect(() => {
    const { style } = sheet.current as HTMLDivElement;
    const place = () => {
      const [{ centre, scale, turns }, drawn] = [rig.camera.peek(), rig.drawnScale.peek()];
      const [x, y] = centre.map((at) => -(at + MARGIN) * drawn);
      style.width = `${width * drawn}px`;
      style.height = `${height * drawn}px`;
      style.transform = `rotate(${turns / 4}turn) scale(${scale / drawn}) translate(${x}px,${y}px)`;
    };
    const stops = [rig.camera.subscribe(place), rig.drawnScale.subscribe(place)];
    return () => stops.map((stop) => stop());
  }, [rig, width, height]);

  const layer = (name: string, drawing: ComponentChildren) => (
    <svg class={name} viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`} aria-hidden="true">
      {drawing}
    </svg>
  );
  return useMemo(
    () => (
      <div ref={sheet} class="sheet">
        {layer("ground", <Ground battle={battle} />)}
        {layer("armies", <Position battle={battle} />)}
        {layer("action", <Action battle={battle} />)}
      </div>
    ),
    [battle],
  );
}

function Ground({ battle: { map, rig } }: { battle: Battle }) {
  return (
    <>
      <Paper size={map.size} />
      <Terrain map={map} turn={rig.turns.value} />
    </>
  );
}

function Position({ battle: { map, rig, show } }: { battle: Battle }) {
  const { state, steps } = show.playback;
  const turn = rig.turns.value;
  const away = useComputed(() => {
    const scene = show.scene.value;
    return scene && "to" in scene ? scene.id : undefined;
  }).value;
  const units = Object.entries(state.value.units).filter(([id]) => id !== away);
  return (
    <>
      <Marks steps={steps.value} turn={turn} />
      <Armies
        map={map}
        position={{ ...state.value, units: Object.fromEntries(units) }}
        turn={turn}
      />
    </>
  );
}

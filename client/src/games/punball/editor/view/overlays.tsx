/** What the editor draws on the sheet that is not part of the map. */

import { KINDS, type MapFile, type TerrainKind } from "../../../../generated/wire";
import type { Point } from "../../../../geometry/points";
import {
  BLUE,
  GRAPHITE,
  PAPER,
  polygon,
  polyline,
  RED,
  SIDE_COLOURS,
  SketchPen,
  xy,
} from "../../../../pencil";
import { type EditorModel, toolbox } from "../editor-model";
import { cornersOf } from "../edits/areas";
import { opposite } from "../edits/mirror";
import { RUBBER_WIDTHS } from "../edits/rubber";
import type { Check } from "../use-check";

/** The flat colours of terrain that is still being drawn or moved. */
const WASHES: Record<TerrainKind, string> = {
  water: "#8fb9ea",
  tree: "#b4bd98",
  rock: "#bdb9ad",
  ridge: "#a9a497",
  ruin: "#dfae9d",
  bridge: "#e0c28d",
};

/** The point about which the mirror turns things. */
export function Pivot({ at }: { at: Point }) {
  const cross = "M-.9 0h.6m.6 0h.6M0-.9v.6m0 .6v.6";
  return (
    <g transform={`translate(${xy(at)})`} fill="none" stroke={BLUE} stroke-width={0.07}>
      <circle r={0.55} stroke-dasharray=".2 .15" />
      <path d={cross} />
    </g>
  );
}

/** The shapes that the stroke will add or move, cut off at the sheet's edge as the finished ones are. */
export function Sketch({ map, preview }: { map: MapFile; preview: MapFile }) {
  const shapes = preview.terrain.filter((shape) => !map.terrain.includes(shape));
  return (
    <svg width={map.size[0]} height={map.size[1]} aria-hidden="true">
      <g stroke={GRAPHITE} stroke-width={0.07} stroke-linejoin="round" fill-opacity={0.7}>
        {shapes.map((shape, index) => (
          <path key={index} d={polygon(cornersOf(shape))} fill={WASHES[shape.kind]} />
        ))}
      </g>
    </svg>
  );
}

/** How far a unit can fire from where it is being put. */
export function Ranges({ map, preview }: { map: MapFile; preview: MapFile }) {
  return (
    <g fill="none" stroke-width={0.06} stroke-dasharray=".3 .25">
      {preview.units
        .filter((unit) => !map.units.includes(unit))
        .map(({ id, kind, side, at: [x, y] }) => (
          <circle key={id} cx={x} cy={y} r={KINDS[kind].fires} stroke={SIDE_COLOURS[side]} />
        ))}
    </g>
  );
}

export function Rubbing({ model }: { model: EditorModel }) {
  const [{ tool, thickness, mirror }, trail] = [toolbox.value, model.stroke.value?.trail];
  if (tool !== "rubber" || !trail) return null;
  const twin = mirror ? trail.map((at) => opposite(at, model.map.value.size)) : [];
  return (
    <path
      class="rubbing"
      d={polyline(trail) + polyline(twin)}
      stroke={PAPER}
      stroke-width={RUBBER_WIDTHS[thickness]}
    />
  );
}

/** Each is ringed and numbered in red, as a teacher would. `scale` keeps the number readable. */
export function FaultMarks({ check: { status, faults }, scale }: { check: Check; scale: number }) {
  const [radius, badge] = [Math.max(0.9, 13 / scale), 9 / scale];
  const places = faults.map(({ at }) => String(at));
  return (
    <g class={`fault-marks ${status}`}>
      {faults.map(({ at }, index) => {
        if (!at) return null;
        // Several faults of one unit have their numbers side by side.
        const earlier = places.slice(0, index).filter((place) => place === String(at)).length;
        const [x, y] = [radius * 0.9 + earlier * 2 * badge, -radius * 0.9];
        return (
          <g key={index} transform={`translate(${xy(at)})`}>
            <path
              d={new SketchPen(index, 0.08).ring([0, 0], radius)}
              fill="none"
              stroke={RED}
              stroke-width={2.5 / scale}
            />
            <circle cx={x} cy={y} r={badge} fill={RED} />
            <text x={x} y={y} font-size={1.7 * badge} fill={PAPER}>
              {index + 1}
            </text>
          </g>
        );
      })}
    </g>
  );
}

export function Cursor({ at, down, scale }: { at: Point; down: boolean; scale: number }) {
  const sights = "M-20 0h11m18 0h11M0-20v11m0 18v11";
  return (
    <g class="cursor" transform={`translate(${xy(at)}) scale(${1 / scale})`}>
      <path d={sights} stroke={PAPER} stroke-width={6} />
      <path d={sights} stroke={GRAPHITE} stroke-width={2.5} />
      {down && <circle r={4} fill={GRAPHITE} />}
    </g>
  );
}

/** Rubbing out whatever a stroke passes over. */

import { KINDS, type MapFile, type Terrain } from "../../../../generated/wire";
import type { Point } from "../../../../geometry/points";
import { distanceToSegment, segments, straightened } from "../../../../geometry/polygons";
import {
  type Area,
  areaInside,
  cornersOf,
  overlaps,
  roundBand,
  simplePolygons,
  subtracted,
} from "./areas";
import type { Thickness } from "./brushes";
import { isLoneObject } from "./pieces";

/** In squares. Even the thin one opens a gap that a tank can stop in. */
export const RUBBER_WIDTHS: Record<Thickness, number> = { thin: 1, medium: 1.8, thick: 3.2 };

/** Units, bridges and lone objects go whole. From other terrain, only what is rubbed goes. */
export function rubbed(map: MapFile, trail: readonly Point[], thickness: Thickness): MapFile {
  const [line, width] = [straightened(trail, 0.08), RUBBER_WIDTHS[thickness]];
  const band = roundBand(line, width);
  const units = map.units.filter(
    ({ at, kind }) =>
      !segments(line).some(
        (link) => distanceToSegment(at, ...link) < width / 2 + KINDS[kind].radius / 2,
      ),
  );
  return { ...map, units, terrain: map.terrain.flatMap((shape) => whatIsLeft(shape, band)) };
}

function whatIsLeft(shape: Terrain, band: Area): Terrain[] {
  const { kind } = shape;
  const area = areaInside(cornersOf(shape));
  if (!overlaps(area, band)) return [shape];
  if (kind === "bridge" || isLoneObject(shape)) return [];
  return simplePolygons(subtracted(area, band)).map((polygon) => ({ kind, polygon }));
}

import { distance, type Point } from "../../../../geometry/points";
import { circlePoints } from "../../../../geometry/polygons";
import { tabulate } from "../../../../lib/lists";
import type { SketchPen } from "../../../../pencil";
import { regionOf, type TerrainGeometry } from "./geometry";
import type { Layer } from "./layers";

/** Grass on open ground, too faint to be taken for cover. It keeps away from `occupied`. */
export function drawMeadow(
  geometry: TerrainGeometry,
  occupied: readonly Point[],
  pen: SketchPen,
): Layer[] {
  const terrain = regionOf(geometry.footprints);
  const isOpen = (at: Point) =>
    circlePoints(at, 0.55, 6).every(
      (near) => geometry.sheet.contains(near) && !terrain.contains(near),
    ) && occupied.every((other) => distance(at, other) > 1.4);
  const tufts = geometry
    .scatter(2.7, pen)
    .filter(isOpen)
    .map((at) => (pen.chance(0.72) ? tuft(at, pen) : grit(at, pen)));
  return [{ faint: tufts.join("") }];
}

function tuft([x, y]: Point, pen: SketchPen): string {
  const blades = Math.round(pen.random(3, 5));
  return tabulate(blades, (index) => {
    const lean = index - (blades - 1) / 2;
    const tip: Point = [x + lean * 0.16, y - pen.random(0.26, 0.42) + Math.abs(lean) * 0.06];
    return pen.flick([x + lean * 0.07, y], tip, 0.05, lean * -0.015);
  }).join("");
}

function grit(at: Point, pen: SketchPen): string {
  return tabulate(3, () => {
    const [x, y] = pen.jitter(at, 0.3);
    return pen.flick([x, y], [x + pen.random(0.1, 0.3), y], 0.06);
  }).join("");
}

import { distance, type Point } from "../../../../geometry/points";
import { segments, subdivide } from "../../../../geometry/polygons";
import { polygon, type SketchPen } from "../../../../pencil";
import { regionOf, type TerrainGeometry } from "./geometry";
import { filled, type Layer, shadowOf } from "./layers";

/** Brickwork. Its rows are horizontal, whichever way the wall runs. */
export function drawRuins(geometry: TerrainGeometry, pen: SketchPen): Layer[] {
  const walls = regionOf(geometry.ofKind("ruin"));
  const course = 0.27 * geometry.coarseness;
  const brickLength = 2 * course;
  let mortar = "";
  let brick = "";
  for (const [from, to] of walls.chords(0, course)) {
    const y = from[1];
    if (distance(from, to) > 0.1)
      mortar += pen.pressureLine(subdivide(from, to, 3 * course), 0.035);
    const stagger = (Math.round((y - walls.box.top) / course - 0.5) % 2) * course;
    const first = Math.floor(from[0] / brickLength) * brickLength - stagger;
    for (let x = first; x < to[0]; x += brickLength) {
      const [left, right] = [Math.max(x, from[0]), Math.min(x + brickLength, to[0])];
      const face: Point[] = [
        [left, y],
        [right, y],
        [right, y + course],
        [left, y + course],
      ];
      if (right <= left || !walls.contains([(left + right) / 2, y + course * 0.9])) continue;
      if (x > from[0]) mortar += pen.flick([x, y], [x, y + course], 0.055, 0);
      if (pen.chance(0.4)) brick += polygon(face);
    }
  }
  const outline = geometry
    .rim(walls, 0.6)
    .flatMap(segments)
    .map((link) => pen.pressureLine(link, 0.16));
  return [
    {
      shadow: shadowOf(walls),
      timber: filled(walls),
      brick,
      shade: mortar,
      line: outline.join(""),
    },
  ];
}

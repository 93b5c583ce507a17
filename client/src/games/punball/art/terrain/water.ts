import { angleTo, distance, type Point, TAU, toward } from "../../../../geometry/points";
import { edges, segments, subdivide } from "../../../../geometry/polygons";
import { Region } from "../../../../geometry/region";
import { tabulate } from "../../../../lib/lists";
import type { SketchPen } from "../../../../pencil";
import { type Footprint, regionOf, type TerrainGeometry } from "./geometry";
import { filled, type Layer, type Motif, shadowOf, stack } from "./layers";

export function drawWater(geometry: TerrainGeometry, pen: SketchPen): Layer[] {
  const water = regionOf(geometry.ofKind("water"));
  const shores = geometry.rim(water, 0.55);
  const gap = 0.2 * geometry.coarseness;
  const waves = geometry
    .pack(water, pen, [0.8, 1], 1.5)
    .map(({ at }) => wave(at, pen.chance(0.5) ? 2 : 3, pen));
  return [
    {
      wash: filled(water),
      blue:
        pen.hatch(water, { angle: -0.5, gap, width: 0.055, reach: 14 * gap }) +
        shores.map((shore) => pen.pressureLine(offshore(shore, 0.1), 0.2)).join(""),
      ripple: waves.join("") + shores.map((shore) => ripples(shore, water, pen)).join(""),
      line: shores.map((shore) => pen.pressureLine(shore, 0.07)).join(""),
    },
  ];
}

function offshore(shore: readonly Point[], by: number): Point[] {
  return shore.map((at, index) =>
    toward(at, angleTo(shore[index - 1] ?? at, shore[index + 1] ?? at) + TAU / 4, by),
  );
}

function ripples(shore: readonly Point[], water: Region, pen: SketchPen): string {
  const line = offshore(shore, 0.42);
  let path = "";
  for (let start = 0; start < line.length; start += Math.round(pen.random(4, 7))) {
    const dash = line.slice(start, start + Math.round(pen.random(2.6, 4.4)));
    if (dash.length > 2 && dash.every((at) => water.contains(at)))
      path += pen.pressureLine(dash, 0.035);
  }
  return path;
}

function wave([x, y]: Point, troughs: number, pen: SketchPen): string {
  const crests = tabulate(troughs + 1, (index): Point => [x + (index - troughs / 2) * 0.36, y]);
  return segments(crests)
    .map(([from, to]) => pen.flick(from, to, 0.07, 0.11))
    .join("");
}

export function drawBridges(geometry: TerrainGeometry, pen: SketchPen): Layer[] {
  return stack(
    geometry.ofKind("bridge").map((footprint) => bridge(footprint, geometry.coarseness, pen)),
  );
}

/** Planks lie across the longest side, and the sides that run the same way get rails. */
function bridge(footprint: Footprint, coarseness: number, pen: SketchPen): Motif {
  const deck = new Region([footprint.corners]);
  const sides = edges(footprint.corners);
  const lengths = sides.map((side) => distance(...side));
  const longest = sides[lengths.indexOf(Math.max(...lengths))] as [Point, Point];
  const along = angleTo(...longest);
  const planks = deck.chords(along + TAU / 4, 0.36 * coarseness);
  const isRail = (side: [Point, Point]) =>
    footprint.circular || Math.abs(Math.cos(angleTo(...side) - along)) > 0.7;
  const posts = (footprint.circular ? [] : sides.filter(isRail))
    .flatMap((side) => subdivide(...side, 1.5 * coarseness))
    .map(([x, y]) => pen.pressureLine(subdivide([x, y - 0.13], [x, y + 0.13], 0.1), 0.24));
  const grain = planks
    .filter(() => pen.chance(0.7))
    .map(([from, to]) => {
      const at = (share: number) =>
        toward(toward(from, along + TAU / 4, distance(from, to) * share), along, 0.15);
      const [start, end] = [at(pen.random(0.05, 0.5)), at(pen.random(0.55, 0.95))];
      return deck.contains(start) && deck.contains(end) ? pen.flick(start, end, 0.04) : "";
    });
  const edging = sides.map((side) =>
    pen.pressureLine(subdivide(...side, 0.7 * coarseness), isRail(side) ? 0.13 : 0.05),
  );
  return {
    ...footprint,
    layer: {
      shadow: shadowOf(deck),
      timber: filled(deck),
      faint: grain.join(""),
      shade: planks.map(([a, b]) => pen.pressureLine(subdivide(a, b, coarseness), 0.05)).join(""),
      line: edging.join("") + posts.join(""),
    },
  };
}

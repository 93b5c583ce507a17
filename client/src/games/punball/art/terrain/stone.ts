/** Rocks and ridges. */

import { angleTo, between, type Point, TAU, toward } from "../../../../geometry/points";
import { edges, segments, subdivide } from "../../../../geometry/polygons";
import { Region } from "../../../../geometry/region";
import { tabulate } from "../../../../lib/lists";
import { polygon, type SketchPen } from "../../../../pencil";
import { type Circle, type Footprint, regionOf, type TerrainGeometry } from "./geometry";
import { filled, type Layer, type Motif, shadowOf, stack } from "./layers";

const LARGEST_BOULDER = 2.2;

/** A small, convex shape is one boulder. Any other is a heap of them. */
export function drawRocks(geometry: TerrainGeometry, pen: SketchPen): Layer[] {
  const isLone = (footprint: Footprint) =>
    footprint.radius <= LARGEST_BOULDER && isConvex(footprint.corners);
  const lone = geometry.ofKind("rock").filter(isLone);
  const heaps = regionOf(geometry.ofKind("rock").filter((footprint) => !isLone(footprint)));
  const boulders = [
    ...lone.map((footprint) =>
      boulder(footprint, footprint.circular ? chipped(footprint, pen) : footprint.corners, pen),
    ),
    ...geometry.pack(heaps, pen, [0.25, 1], 0.8).map((at) => boulder(at, chipped(at, pen), pen)),
  ];
  const scree = pen.hatch(heaps, { angle: 0.9, gap: 0.16 * geometry.coarseness, width: 0.05 });
  return [
    { shadow: shadowOf(regionOf(lone)) },
    { ...footing(heaps, geometry, pen), shade: scree },
    ...stack(boulders),
  ];
}

export function drawRidges(geometry: TerrainGeometry, pen: SketchPen): Layer[] {
  const ridges = regionOf(geometry.ofKind("ridge"));
  const slopes = geometry
    .rim(ridges, 0.2)
    .flatMap(segments)
    .map(([from, to]) => {
      const uphill = angleTo(from, to) + TAU / 4;
      const inShade = Math.cos(uphill + (3 * TAU) / 8) > 0;
      const top = toward(from, uphill, pen.random(0.2, inShade ? 0.75 : 0.45));
      return ridges.contains(top) ? pen.flick(from, top, inShade ? 0.07 : 0.045) : "";
    });
  const peaks = geometry.pack(ridges, pen, [0.45, 1.9], 0.62).map((circle) => peak(circle, pen));
  return [{ ...footing(ridges, geometry, pen), shade: slopes.join("") }, ...stack(peaks)];
}

function footing(region: Region, geometry: TerrainGeometry, pen: SketchPen): Layer {
  const outline = geometry.rim(region, 0.4).map((stretch) => pen.pressureLine(stretch, 0.075));
  return { shadow: shadowOf(region), smudge: filled(region), line: outline.join("") };
}

function isConvex(corners: readonly Point[]): boolean {
  const headings = edges(corners).map((edge) => angleTo(...edge));
  const bends = headings.map((heading, index) => Math.sin(heading - (headings.at(index - 1) ?? 0)));
  return bends.every((bend) => bend > -0.01) || bends.every((bend) => bend < 0.01);
}

function chipped({ at, radius }: Circle, pen: SketchPen): Point[] {
  const count = Math.round(6 + 2.5 * radius);
  const start = pen.random(0, TAU);
  return tabulate(count, (index) =>
    toward(at, start + ((index + pen.random(-0.25, 0.25)) * TAU) / count, radius * 1.04),
  );
}

/** A lit top, and faces that fall away from it: darker the more they turn from the light. */
function boulder(circle: Circle, outline: readonly Point[], pen: SketchPen): Motif {
  const body = new Region([outline]);
  const corners = body.rings.flat();
  const middle = corners.reduce((mean, corner, index) => between(mean, corner, 1 / (index + 1)));
  const lit = corners.reduce((a, b) => (a[0] + 2 * a[1] < b[0] + 2 * b[1] ? a : b));
  const summit = between(middle, lit, 0.55);
  const top = corners.map((corner) => between(corner, summit, pen.random(0.35, 0.55)));
  const brows = edges(top);
  let shade = "";
  edges(corners).forEach(([from, to], index) => {
    const [near, far] = brows[index] as [Point, Point];
    const darkness = Math.cos(angleTo(from, to) - (3 * TAU) / 8);
    if (darkness < -0.35) return;
    const face = new Region([[from, to, far, near]]);
    const angle = angleTo(near, from) + 0.3;
    shade += pen.flick(near, far, 0.06) + pen.flick(near, from, 0.06);
    shade += pen.hatch(face, { angle, gap: 0.15 - 0.07 * darkness, width: 0.05 });
  });
  const line = edges(corners).map((edge) => pen.pressureLine(subdivide(...edge, 0.4), 0.085));
  return {
    ...circle,
    layer: { smudge: filled(body), shade, line: line.join("") },
  };
}

/** A mountain seen from the side, with a crooked spine and its right flank in shade. */
function peak(circle: Circle, pen: SketchPen): Motif {
  const { radius } = circle;
  const at = (x: number, y: number) =>
    pen.jitter([circle.at[0] + x * radius, circle.at[1] + y * radius], 0.07 * radius);
  const summit = at(0, -0.95);
  const left = [summit, at(-0.28, -0.45), at(-0.45, -0.28), at(-0.66, 0.16), at(-0.92, 0.48)];
  const right = [summit, at(0.24, -0.56), at(0.48, -0.2), at(0.62, 0.1), at(0.92, 0.48)];
  const spine = [summit, at(-0.04, -0.45), at(0.12, -0.15), at(-0.04, 0.2), at(0.14, 0.66)];
  const flank = new Region([[...right, ...spine.slice(1).reverse()]]);
  const crags = [
    pen.flick(at(-0.26, -0.1), at(-0.46, 0.36), 0.04),
    pen.flick(at(-0.16, 0.22), at(-0.28, 0.52), 0.04),
  ];
  const draw = (points: Point[], width: number) =>
    segments(points)
      .map((link) => pen.pressureLine(subdivide(...link, 0.4), width))
      .join("");
  return {
    ...circle,
    layer: {
      blank: polygon([...right, ...spine.slice(-1), ...left.slice(1).reverse()]),
      faint: filled(flank),
      shade: pen.hatch(flank, { angle: 1, gap: 0.12, width: 0.055 }) + crags.join(""),
      line: draw(left, 0.09) + draw(right, 0.1) + draw(spine.slice(0, -1), 0.05),
    },
  };
}

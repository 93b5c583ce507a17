/** Rocks and ridges. */

import {
  bearing,
  between,
  edges,
  type Hand,
  links,
  type Point,
  polygon,
  Region,
  steps,
  TAU,
  times,
  toward,
} from "../../../../pencil";
import { type Plot, regionOf, type Spot, type Survey } from "./geometry";
import { filled, type Layer, type Motif, shadowOf, stack } from "./layers";

const LARGEST_BOULDER = 2.2;

/** A small, convex shape is one boulder. Any other is a heap of them. */
export function drawRocks(survey: Survey, hand: Hand): Layer[] {
  const isLone = (plot: Plot) => plot.radius <= LARGEST_BOULDER && isConvex(plot.corners);
  const lone = survey.of("rock").filter(isLone);
  const heaps = regionOf(survey.of("rock").filter((plot) => !isLone(plot)));
  const boulders = [
    ...lone.map((plot) => boulder(plot, plot.round ? chipped(plot, hand) : plot.corners, hand)),
    ...survey.pack(heaps, hand, [0.25, 1], 0.8).map((at) => boulder(at, chipped(at, hand), hand)),
  ];
  const scree = hand.hatch(heaps, { angle: 0.9, gap: 0.16 * survey.coarseness, width: 0.05 });
  return [
    { shadow: shadowOf(regionOf(lone)) },
    { ...footing(heaps, survey, hand), shade: scree },
    ...stack(boulders),
  ];
}

export function drawRidges(survey: Survey, hand: Hand): Layer[] {
  const ridges = regionOf(survey.of("ridge"));
  const slopes = survey
    .rim(ridges, 0.2)
    .flatMap(links)
    .map(([from, to]) => {
      const uphill = bearing(from, to) + TAU / 4;
      const inShade = Math.cos(uphill + (3 * TAU) / 8) > 0;
      const top = toward(from, uphill, hand.pick(0.2, inShade ? 0.75 : 0.45));
      return ridges.has(top) ? hand.flick(from, top, inShade ? 0.07 : 0.045) : "";
    });
  const peaks = survey.pack(ridges, hand, [0.45, 1.9], 0.62).map((spot) => peak(spot, hand));
  return [{ ...footing(ridges, survey, hand), shade: slopes.join("") }, ...stack(peaks)];
}

function footing(region: Region, survey: Survey, hand: Hand): Layer {
  const outline = survey.rim(region, 0.4).map((run) => hand.press(run, 0.075));
  return { shadow: shadowOf(region), smudge: filled(region), line: outline.join("") };
}

function isConvex(corners: readonly Point[]): boolean {
  const headings = edges(corners).map((edge) => bearing(...edge));
  const bends = headings.map((heading, index) => Math.sin(heading - (headings.at(index - 1) ?? 0)));
  return bends.every((bend) => bend > -0.01) || bends.every((bend) => bend < 0.01);
}

function chipped({ at, radius }: Spot, hand: Hand): Point[] {
  const count = Math.round(6 + 2.5 * radius);
  const start = hand.pick(0, TAU);
  return times(count, (index) =>
    toward(at, start + ((index + hand.pick(-0.25, 0.25)) * TAU) / count, radius * 1.04),
  );
}

/** A lit top, and faces that fall away from it: darker the more they turn from the light. */
function boulder(spot: Spot, outline: readonly Point[], hand: Hand): Motif {
  const body = new Region([outline]);
  const corners = body.rings.flat();
  const middle = corners.reduce((mean, corner, index) => between(mean, corner, 1 / (index + 1)));
  const lit = corners.reduce((a, b) => (a[0] + 2 * a[1] < b[0] + 2 * b[1] ? a : b));
  const summit = between(middle, lit, 0.55);
  const top = corners.map((corner) => between(corner, summit, hand.pick(0.35, 0.55)));
  const brows = edges(top);
  let shade = "";
  edges(corners).forEach(([from, to], index) => {
    const [near, far] = brows[index] as [Point, Point];
    const darkness = Math.cos(bearing(from, to) - (3 * TAU) / 8);
    if (darkness < -0.35) return;
    const face = new Region([[from, to, far, near]]);
    const angle = bearing(near, from) + 0.3;
    shade += hand.flick(near, far, 0.06) + hand.flick(near, from, 0.06);
    shade += hand.hatch(face, { angle, gap: 0.15 - 0.07 * darkness, width: 0.05 });
  });
  const line = edges(corners).map((edge) => hand.press(steps(...edge, 0.4), 0.085));
  return {
    ...spot,
    layer: { smudge: filled(body), shade, line: line.join("") },
  };
}

/** A mountain seen from the side, with a crooked spine and its right flank in shade. */
function peak(spot: Spot, hand: Hand): Motif {
  const { radius } = spot;
  const at = (x: number, y: number) =>
    hand.near([spot.at[0] + x * radius, spot.at[1] + y * radius], 0.07 * radius);
  const summit = at(0, -0.95);
  const left = [summit, at(-0.28, -0.45), at(-0.45, -0.28), at(-0.66, 0.16), at(-0.92, 0.48)];
  const right = [summit, at(0.24, -0.56), at(0.48, -0.2), at(0.62, 0.1), at(0.92, 0.48)];
  const spine = [summit, at(-0.04, -0.45), at(0.12, -0.15), at(-0.04, 0.2), at(0.14, 0.66)];
  const flank = new Region([[...right, ...spine.slice(1).reverse()]]);
  const crags = [
    hand.flick(at(-0.26, -0.1), at(-0.46, 0.36), 0.04),
    hand.flick(at(-0.16, 0.22), at(-0.28, 0.52), 0.04),
  ];
  const draw = (points: Point[], width: number) =>
    links(points)
      .map((link) => hand.press(steps(...link, 0.4), width))
      .join("");
  return {
    ...spot,
    layer: {
      blank: polygon([...right, ...spine.slice(-1), ...left.slice(1).reverse()]),
      faint: filled(flank),
      shade: hand.hatch(flank, { angle: 1, gap: 0.12, width: 0.055 }) + crags.join(""),
      line: draw(left, 0.09) + draw(right, 0.1) + draw(spine.slice(0, -1), 0.05),
    },
  };
}

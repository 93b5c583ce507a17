/** A crumpled ball of paper, centred on the origin. Side 0's is white, and side 1's dark red. */

import { useMemo } from "preact/hooks";
import type { Side } from "../generated/wire";
import { between, type Point, TAU, toward } from "../geometry/points";
import { tabulate } from "../lib/lists";
import { polygon, polyline } from "./paths";
import { SketchPen } from "./sketch-pen";

const RADIUS = 0.37;
/** Hue, saturation, and lightness in shadow and in light. */
const PAPERS = [
  { hue: 218, saturation: 16, dark: 64, light: 108, crease: "#5b6c8f", print: "#2f62bd" },
  { hue: 3, saturation: 48, dark: 24, light: 68, crease: "#4d1512", print: "#4d1512" },
] as const;
/** How many corners each ring of creases has, and how far out it lies. */
const RINGS = [
  [3, 0.18],
  [9, 0.44],
  [14, 0.68],
  [19, 0.86],
  [27, 1],
] as const;

type Facet = readonly [Point, Point, Point];

/** Triangles between two rings of corners, both of which start at about the same angle. */
function band(inner: readonly Point[], outer: readonly Point[]): Facet[] {
  const at = (ring: readonly Point[], index: number) => ring[index % ring.length] as Point;
  const facets: Facet[] = [];
  for (let [i, o] = [0, 0]; i < inner.length || o < outer.length; ) {
    const edge = [at(inner, i), at(outer, o)] as const;
    const inward = (i + 0.5) / inner.length < (o + 0.5) / outer.length;
    facets.push([...edge, inward ? at(inner, ++i) : at(outer, ++o)]);
  }
  return facets;
}

/** A deep crease, which wanders from near the middle to the edge by way of the corners. */
function fold(pen: SketchPen, rings: readonly Point[][]): Point[] {
  let around = pen.random(1, 2);
  return rings.slice(pen.chance(0.5) ? 0 : 1).map((ring) => {
    around += pen.random(-0.07, 0.07);
    return ring[Math.round(around * ring.length) % ring.length] as Point;
  });
}

function crumple(side: Side, seed: string) {
  const pen = new SketchPen(seed, 0.008);
  const paper = PAPERS[side];
  const spin = pen.random(0, TAU);
  const [lobes, depth] = [Math.floor(pen.random(3, 6)), pen.random(0.03, 0.07)];
  const dent = (angle: number) => 1 + depth * Math.sin(lobes * (angle - 2 * spin));
  const rings = RINGS.map(([count, out]) =>
    tabulate(count, (index) => {
      const angle = spin + ((index + pen.random(-0.38, 0.38)) * TAU) / count;
      return toward([0, 0], angle, RADIUS * (out + pen.random(-0.09, 0.09)) * dent(angle));
    }),
  );
  const facets = rings.flatMap((ring, index) => band(rings[index - 1] ?? [[0, 0]], ring));
  const faces = facets.map((facet) => {
    const [x, y] = between(facet[0], between(facet[1], facet[2], 0.5), 2 / 3);
    const hollow = pen.chance(0.1) ? 0.35 : 0;
    const lit = 0.68 - (0.18 * x + 0.26 * y) / RADIUS + pen.random(-0.13, 0.13) - hollow;
    const lightness = Math.min(paper.dark + (paper.light - paper.dark) * lit, 99);
    return { d: polygon(facet), fill: `hsl(${paper.hue} ${paper.saturation}% ${lightness | 0}%)` };
  });
  const some = (odds: number) => facets.filter(() => pen.chance(odds));
  return {
    faces,
    outline: polygon(rings.at(-1) ?? []),
    creases: some(0.3).map(([a, b, c]) => pen.flick(a, pen.chance(0.5) ? b : c, 0.007)),
    folds: tabulate(5, () => pen.pressureLine(fold(pen, rings), 0.016)),
    glints: some(0.25).map(([, b, c]) => polyline([b, between(b, c, 0.85)])),
    print: some(0.22).map(([a, b, c]) => polyline([between(a, b, 0.5), between(a, c, 0.55)])),
  };
}

export function CrumpledBall({ side, seed }: { readonly side: Side; readonly seed: string }) {
  return useMemo(() => {
    const { faces, outline, creases, folds, glints, print } = crumple(side, seed);
    const paper = PAPERS[side];
    return (
      <g stroke-linejoin="round" stroke-linecap="round" stroke-width={0.008}>
        <ellipse cx={0.07} cy={0.11} rx={RADIUS} ry={RADIUS * 0.92} fill-opacity={0.09} />
        <path d={outline} transform="translate(.035 .055)" fill-opacity={0.2} />
        {faces.map(({ d, fill }) => (
          <path key={d} d={d} fill={fill} stroke={fill} stroke-width={0.004} />
        ))}
        <path d={print.join("")} stroke={paper.print} stroke-opacity={0.6} stroke-width={0.012} />
        <path d={glints.join("")} stroke="#fff" stroke-opacity={side ? 0.16 : 0.9} />
        <path d={creases.join("")} fill={paper.crease} fill-opacity={0.7} />
        <path d={folds.join("")} fill={paper.crease} fill-opacity={0.75} />
        <path d={outline} fill="none" stroke={paper.crease} stroke-width={0.012} />
      </g>
    );
  }, [side, seed]);
}

import { type Point, TAU, toward } from "../../../../geometry/points";
import { edges, segments } from "../../../../geometry/polygons";
import { Region } from "../../../../geometry/region";
import { tabulate } from "../../../../lib/lists";
import { disc, polygon, type SketchPen, xy } from "../../../../pencil";
import { type Circle, type Footprint, regionOf, type TerrainGeometry } from "./geometry";
import { filled, type Layer, type Motif, shadowOf, stack } from "./layers";

const LARGEST_TREE = 1.5;

/** A small circle is one tree. Any other shape is a wood: undergrowth to its edge, and trees. */
export function drawTrees(geometry: TerrainGeometry, pen: SketchPen): Layer[] {
  const isLone = (footprint: Footprint) => footprint.circular && footprint.radius <= LARGEST_TREE;
  const lone = geometry.ofKind("tree").filter(isLone);
  const woods = regionOf(geometry.ofKind("tree").filter((footprint) => !isLone(footprint)));
  const hedge = geometry
    .rim(woods, 0.42)
    .flatMap((stretch) => segments(stretch).map(([from, to]) => pen.flick(from, to, 0.085, -0.09)));
  const floor: Layer = {
    shadow: shadowOf(woods),
    smudge: filled(woods),
    shade: pen.hatch(woods, {
      angle: -1,
      gap: 0.15 * geometry.coarseness,
      width: 0.06,
      reach: 1.6,
    }),
    line: hedge.join(""),
  };
  const crowd = geometry
    .pack(woods, pen, [0.3, 0.9], 0.74)
    .map(({ at, radius }) => ({ at, radius: radius + 0.08 }));
  const trees = [
    ...lone.map((circle) => tree(circle, pen)),
    ...crowd.map((circle) => (circle.radius > 0.6 && pen.chance(0.4) ? fir : tree)(circle, pen)),
  ];
  const ground = lone.map(({ at, radius }) => disc(at, radius)).join("");
  return [{ shadow: ground }, floor, ...stack(trees)];
}

/** A cloud of leaves on a short trunk, together filling the circle. */
function tree(circle: Circle, pen: SketchPen): Motif {
  const { radius } = circle;
  const at = (x: number, y: number): Point => [
    circle.at[0] + x * radius,
    circle.at[1] + y * radius,
  ];
  const lobes = Math.round(6 + 4 * radius);
  const start = pen.random(0, TAU);
  const dents = tabulate(lobes, (index) => {
    const [x, y] = toward([0, 0], start + ((index + pen.random(-0.2, 0.2)) * TAU) / lobes, 0.86);
    return at(x, y * (y > 0 ? 0.72 : 0.94) - 0.06);
  });
  const bulge = 0.16 * radius;
  const weight = 0.06 + 0.05 * radius;
  const crown = edges(dents).map(([from, to]) => {
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const out = (2 * bulge) / Math.hypot(dx, dy);
    return `Q${xy([(from[0] + to[0]) / 2 + dy * out, (from[1] + to[1]) / 2 - dx * out])} ${xy(to)}`;
  });
  const shaded = new Region([
    [at(0.78, -0.4), at(0.92, 0), at(0.6, 0.5), at(0, 0.66), at(-0.66, 0.42), at(0.24, 0.16)],
  ]);
  const leaves = tabulate(Math.round(4 * radius), (index) => {
    const [x, y] = pen.jitter(toward([-0.14, -0.22], start + index * 2.2, 0.34), 0.08);
    return pen.flick(at(x - 0.13, y), at(x + 0.13, y), 0.05, 0.07 * radius);
  });
  const trunk = [at(-0.08, 0.62), at(0.09, 0.62), at(0.1, 0.88), at(0.2, 1), at(-0.19, 1)];
  return {
    ...circle,
    layer: {
      blank: `M${xy(dents[0] as Point)}${crown.join("")}`,
      shade: pen.hatch(shaded, { angle: -1, gap: 0.11, width: 0.05 }) + leaves.join(""),
      line:
        edges(dents)
          .map(([from, to]) => pen.flick(from, to, weight, -bulge))
          .join("") + polygon([...trunk, at(-0.09, 0.88)]),
    },
  };
}

function fir(circle: Circle, pen: SketchPen): Motif {
  const { radius } = circle;
  const at = (x: number, y: number): Point => [
    circle.at[0] + x * radius,
    circle.at[1] + y * radius,
  ];
  const side = (sign: number) =>
    [at(0, -1.1), at(0.4 * sign, -0.42), at(0.2 * sign, -0.44), at(0.6 * sign, 0.16)]
      .concat([at(0.36 * sign, 0.12), at(0.78 * sign, 0.72), at(0, 0.76)])
      .map((corner) => pen.jitter(corner));
  const outline = [...side(1), ...side(-1).reverse().slice(1, -1)];
  return {
    ...circle,
    layer: {
      blank: polygon(outline),
      shade: pen.hatch(new Region([side(1)]), { angle: 0.9, gap: 0.1, width: 0.06 }),
      line:
        edges(outline)
          .map(([from, to]) => pen.flick(from, to, 0.085))
          .join("") + pen.flick(at(0, 0.7), at(0, 1.05), 0.16),
    },
  };
}

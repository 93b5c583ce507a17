import {
  disc,
  edges,
  type Hand,
  links,
  type Point,
  polygon,
  Region,
  TAU,
  times,
  toward,
  xy,
} from "../../../../pencil";
import { type Plot, regionOf, type Spot, type Survey } from "./geometry";
import { filled, type Layer, type Motif, shadowOf, stack } from "./layers";

const LARGEST_TREE = 1.5;

/** A small circle is one tree. Any other shape is a wood: undergrowth to its edge, and trees. */
export function drawTrees(survey: Survey, hand: Hand): Layer[] {
  const isLone = (plot: Plot) => plot.round && plot.radius <= LARGEST_TREE;
  const lone = survey.of("tree").filter(isLone);
  const woods = regionOf(survey.of("tree").filter((plot) => !isLone(plot)));
  const hedge = survey
    .rim(woods, 0.42)
    .flatMap((run) => links(run).map(([from, to]) => hand.flick(from, to, 0.085, -0.09)));
  const floor: Layer = {
    shadow: shadowOf(woods),
    smudge: filled(woods),
    shade: hand.hatch(woods, { angle: -1, gap: 0.15 * survey.coarseness, width: 0.06, reach: 1.6 }),
    line: hedge.join(""),
  };
  const crowd = survey
    .pack(woods, hand, [0.3, 0.9], 0.74)
    .map(({ at, radius }) => ({ at, radius: radius + 0.08 }));
  const trees = [
    ...lone.map((spot) => tree(spot, hand)),
    ...crowd.map((spot) => (spot.radius > 0.6 && hand.chance(0.4) ? fir : tree)(spot, hand)),
  ];
  const ground = lone.map(({ at, radius }) => disc(at, radius)).join("");
  return [{ shadow: ground }, floor, ...stack(trees)];
}

/** A cloud of leaves on a short trunk, together filling the circle. */
function tree(spot: Spot, hand: Hand): Motif {
  const { radius } = spot;
  const at = (x: number, y: number): Point => [spot.at[0] + x * radius, spot.at[1] + y * radius];
  const lobes = Math.round(6 + 4 * radius);
  const start = hand.pick(0, TAU);
  const dents = times(lobes, (index) => {
    const [x, y] = toward([0, 0], start + ((index + hand.pick(-0.2, 0.2)) * TAU) / lobes, 0.86);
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
  const leaves = times(Math.round(4 * radius), (index) => {
    const [x, y] = hand.near(toward([-0.14, -0.22], start + index * 2.2, 0.34), 0.08);
    return hand.flick(at(x - 0.13, y), at(x + 0.13, y), 0.05, 0.07 * radius);
  });
  const trunk = [at(-0.08, 0.62), at(0.09, 0.62), at(0.1, 0.88), at(0.2, 1), at(-0.19, 1)];
  return {
    ...spot,
    layer: {
      blank: `M${xy(dents[0] as Point)}${crown.join("")}`,
      shade: hand.hatch(shaded, { angle: -1, gap: 0.11, width: 0.05 }) + leaves.join(""),
      line:
        edges(dents)
          .map(([from, to]) => hand.flick(from, to, weight, -bulge))
          .join("") + polygon([...trunk, at(-0.09, 0.88)]),
    },
  };
}

function fir(spot: Spot, hand: Hand): Motif {
  const { radius } = spot;
  const at = (x: number, y: number): Point => [spot.at[0] + x * radius, spot.at[1] + y * radius];
  const side = (sign: number) =>
    [at(0, -1.1), at(0.4 * sign, -0.42), at(0.2 * sign, -0.44), at(0.6 * sign, 0.16)]
      .concat([at(0.36 * sign, 0.12), at(0.78 * sign, 0.72), at(0, 0.76)])
      .map((corner) => hand.near(corner));
  const outline = [...side(1), ...side(-1).reverse().slice(1, -1)];
  return {
    ...spot,
    layer: {
      blank: polygon(outline),
      shade: hand.hatch(new Region([side(1)]), { angle: 0.9, gap: 0.1, width: 0.06 }),
      line:
        edges(outline)
          .map(([from, to]) => hand.flick(from, to, 0.085))
          .join("") + hand.flick(at(0, 0.7), at(0, 1.05), 0.16),
    },
  };
}

import {
  bearing,
  distance,
  edges,
  type Hand,
  links,
  type Point,
  Region,
  steps,
  TAU,
  times,
  toward,
} from "../../../../pencil";
import { type Plot, regionOf, type Survey } from "./geometry";
import { filled, type Layer, type Motif, shadowOf, stack } from "./layers";

export function drawWater(survey: Survey, hand: Hand): Layer[] {
  const water = regionOf(survey.of("water"));
  const shores = survey.rim(water, 0.55);
  const gap = 0.2 * survey.coarseness;
  const waves = survey
    .pack(water, hand, [0.8, 1], 1.5)
    .map(({ at }) => wave(at, hand.chance(0.5) ? 2 : 3, hand));
  return [
    {
      wash: filled(water),
      blue:
        hand.hatch(water, { angle: -0.5, gap, width: 0.055, reach: 14 * gap }) +
        shores.map((shore) => hand.press(offshore(shore, 0.1), 0.2)).join(""),
      ripple: waves.join("") + shores.map((shore) => ripples(shore, water, hand)).join(""),
      line: shores.map((shore) => hand.press(shore, 0.07)).join(""),
    },
  ];
}

function offshore(shore: readonly Point[], by: number): Point[] {
  return shore.map((at, index) =>
    toward(at, bearing(shore[index - 1] ?? at, shore[index + 1] ?? at) + TAU / 4, by),
  );
}

function ripples(shore: readonly Point[], water: Region, hand: Hand): string {
  const line = offshore(shore, 0.42);
  let path = "";
  for (let start = 0; start < line.length; start += Math.round(hand.pick(4, 7))) {
    const dash = line.slice(start, start + Math.round(hand.pick(2.6, 4.4)));
    if (dash.length > 2 && dash.every((at) => water.has(at))) path += hand.press(dash, 0.035);
  }
  return path;
}

function wave([x, y]: Point, troughs: number, hand: Hand): string {
  const crests = times(troughs + 1, (index): Point => [x + (index - troughs / 2) * 0.36, y]);
  return links(crests)
    .map(([from, to]) => hand.flick(from, to, 0.07, 0.11))
    .join("");
}

export function drawBridges(survey: Survey, hand: Hand): Layer[] {
  return stack(survey.of("bridge").map((plot) => bridge(plot, survey.coarseness, hand)));
}

/** Planks lie across the longest side, and the sides that run the same way get rails. */
function bridge(plot: Plot, coarseness: number, hand: Hand): Motif {
  const deck = new Region([plot.corners]);
  const sides = edges(plot.corners);
  const lengths = sides.map((side) => distance(...side));
  const longest = sides[lengths.indexOf(Math.max(...lengths))] as [Point, Point];
  const along = bearing(...longest);
  const planks = deck.chords(along + TAU / 4, 0.36 * coarseness);
  const isRail = (side: [Point, Point]) =>
    plot.round || Math.abs(Math.cos(bearing(...side) - along)) > 0.7;
  const posts = (plot.round ? [] : sides.filter(isRail))
    .flatMap((side) => steps(...side, 1.5 * coarseness))
    .map(([x, y]) => hand.press(steps([x, y - 0.13], [x, y + 0.13], 0.1), 0.24));
  const grain = planks
    .filter(() => hand.chance(0.7))
    .map(([from, to]) => {
      const at = (share: number) =>
        toward(toward(from, along + TAU / 4, distance(from, to) * share), along, 0.15);
      const [start, end] = [at(hand.pick(0.05, 0.5)), at(hand.pick(0.55, 0.95))];
      return deck.has(start) && deck.has(end) ? hand.flick(start, end, 0.04) : "";
    });
  const edging = sides.map((side) =>
    hand.press(steps(...side, 0.7 * coarseness), isRail(side) ? 0.13 : 0.05),
  );
  return {
    ...plot,
    layer: {
      shadow: shadowOf(deck),
      timber: filled(deck),
      faint: grain.join(""),
      shade: planks.map(([a, b]) => hand.press(steps(a, b, coarseness), 0.05)).join(""),
      line: edging.join("") + posts.join(""),
    },
  };
}

import { circlePoints, distance, type Hand, type Point, times } from "../../../../pencil";
import { regionOf, type Survey } from "./geometry";
import type { Layer } from "./layers";

/** Grass on open ground, too faint to be taken for cover. It keeps away from `occupied`. */
export function drawMeadow(survey: Survey, occupied: readonly Point[], hand: Hand): Layer[] {
  const terrain = regionOf(survey.plots);
  const isOpen = (at: Point) =>
    circlePoints(at, 0.55, 6).every((near) => survey.sheet.has(near) && !terrain.has(near)) &&
    occupied.every((other) => distance(at, other) > 1.4);
  const tufts = survey
    .scatter(2.7, hand)
    .filter(isOpen)
    .map((at) => (hand.chance(0.72) ? tuft(at, hand) : grit(at, hand)));
  return [{ faint: tufts.join("") }];
}

function tuft([x, y]: Point, hand: Hand): string {
  const blades = Math.round(hand.pick(3, 5));
  return times(blades, (index) => {
    const lean = index - (blades - 1) / 2;
    const tip: Point = [x + lean * 0.16, y - hand.pick(0.26, 0.42) + Math.abs(lean) * 0.06];
    return hand.flick([x + lean * 0.07, y], tip, 0.05, lean * -0.015);
  }).join("");
}

function grit(at: Point, hand: Hand): string {
  return times(3, () => {
    const [x, y] = hand.near(at, 0.3);
    return hand.flick([x, y], [x + hand.pick(0.1, 0.3), y], 0.06);
  }).join("");
}

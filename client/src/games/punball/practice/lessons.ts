/** The practice lessons. Each is a small map, a hint, and a test of whether it is done. */

import type { MapFile, PunballState, Timing } from "../../../generated/wire";
import { distance } from "../../../geometry/points";
import { area, smallMap, tree } from "../small-maps";

export interface Lesson {
  readonly title: string;
  readonly map: MapFile;
  readonly timing: Timing;
  hint(state: PunballState): string;
  isDone(state: PunballState): boolean;
}

const SIZE = [13, 16] as const;
const BASES = [
  [1.4, 14],
  [11.6, 1.6],
] as const;
const RIVER = area("water", 0, 5.6, 4, 6, 9, 5.5, 13, 5.9, 13, 11.2, 9, 10.9, 4, 11.3, 0, 10.9);

const won = (state: PunballState) => state.result?.winner === 0;

export const LESSONS: readonly Lesson[] = [
  {
    title: "Move",
    map: smallMap(SIZE, { t1: [6.5, 12], S1: [2, 2] }, [tree(11, 9), tree(2, 7)], BASES),
    timing: "off",
    hint: ({ streak }) =>
      streak
        ? "Stop anywhere on the green, then press Move here."
        : "Tap your tank, then Move. Pull down to go up, like a catapult.",
    isDone: ({ units }) => !!units.t1 && distance(units.t1.at, [6.5, 12]) > 0.5,
  },
  {
    title: "Strike",
    map: smallMap(SIZE, { t1: [6.5, 10.5], T1: [6.5, 7] }, [tree(11, 9), tree(2, 5)], BASES),
    timing: "off",
    hint: () => "Tap your tank, then Strike. Pull straight away from the red tank.",
    isDone: won,
  },
  {
    title: "Timing",
    map: smallMap(
      SIZE,
      { t1: [6.5, 12], T1: [6.5, 3.4], T2: [5.5, 3.4], T3: [7.5, 3.4] },
      [],
      BASES,
    ),
    timing: "classic",
    hint: () => "They are far off. Pull all the way, and let go as the bead crosses the green.",
    isDone: ({ scores }) => scores[0] > 0,
  },
  {
    title: "Cover",
    map: smallMap(SIZE, { t1: [6.5, 10.5], T1: [6.5, 5.4] }, [tree(6.5, 7.4, 1)], BASES),
    timing: "relaxed",
    hint: () => "The tree stops your fire. Move past it, then strike.",
    isDone: won,
  },
  {
    title: "Boats",
    map: smallMap(SIZE, { s1: [6.5, 11.9], b1: [6.5, 10.2], S1: [2, 2] }, [RIVER], BASES),
    timing: "relaxed",
    hint: ({ units }) => {
      if (!units.s1?.aboard) return "Tap your soldier, then Board.";
      if (units.s1.at[1] > 7.4) return "Tap the boat, and Move it to the far shore.";
      return "Tap the boat, then Land soldier, and pull to step ashore.";
    },
    isDone: ({ units }) => !!units.s1 && !units.s1.aboard && units.s1.at[1] < 6.1,
  },
];

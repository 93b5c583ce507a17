/** The lessons. Each is a small map, a hint, and a test of whether it is passed. */

import type { MapFile, PunballState, Stroke, Timing } from "../../../generated/wire";
import { distance, type Point } from "../../../geometry/points";
import { distanceToSegment } from "../../../geometry/polygons";
import { m } from "../../../messages";
import { boatFor } from "../rules/boarding";
import { area, smallMap, tree } from "../small-maps";

export interface Lesson {
  readonly map: MapFile;
  readonly timing: Timing;
  /** Its task is to hit a red unit, so a strike that fails is told why. */
  readonly teachesStriking?: boolean;
  title(): string;
  hint(state: PunballState): string;
  /** `strokes` are the player's in this lesson, oldest first. */
  isPassed(state: PunballState, strokes: readonly Stroke[]): boolean;
}

const SIZE = [13, 16] as const;
const BASES = [
  [1.4, 14],
  [11.6, 1.6],
] as const;

const won = (state: PunballState) => state.result?.winner === 0;

const START: Point = [6.5, 12];
const MOVE: Lesson = {
  map: smallMap(SIZE, { t1: START, S1: [2, 2] }, [tree(11, 9), tree(2, 7)], BASES),
  timing: "off",
  title: () => m.practice.move.title(),
  hint: () => m.practice.move.hint(),
  isPassed: ({ units }) => !!units.t1 && distance(units.t1.at, START) > 0.5,
};

const STRIKE: Lesson = {
  map: smallMap(SIZE, { t1: [6.5, 10.5], T1: [6.5, 7] }, [tree(11, 9), tree(2, 5)], BASES),
  timing: "off",
  teachesStriking: true,
  title: () => m.practice.strike.title(),
  hint: () => m.practice.strike.hint(),
  isPassed: won,
};

const TIMING: Lesson = {
  map: smallMap(SIZE, { t1: START, T1: [6.5, 3.4], T2: [5.5, 3.4], T3: [7.5, 3.4] }, [], BASES),
  timing: "classic",
  teachesStriking: true,
  title: () => m.practice.timing.title(),
  hint: () => m.practice.timing.hint(),
  // Three hits that just miss the green pass too, since they leave nothing to aim at.
  isPassed: (state, strokes) =>
    won(state) || strokes.some(({ grade, hit }) => grade === "perfect" && hit?.what === "unit"),
};

const [TREE, TREE_RADIUS] = [[6.5, 7.4], 1] as const;
const COVER: Lesson = {
  map: smallMap(SIZE, { t1: [6.5, 10.5], T1: [6.5, 5.4] }, [tree(...TREE, TREE_RADIUS)], BASES),
  timing: "relaxed",
  teachesStriking: true,
  title: () => m.practice.cover.title(),
  hint: ({ units: { t1, T1 } }) =>
    t1 && T1 && distanceToSegment(TREE, t1.at, T1.at) > TREE_RADIUS
      ? m.practice.cover.clear()
      : m.practice.cover.hint(),
  isPassed: won,
};

const RIVER = area("water", 0, 5.6, 4, 6, 9, 5.5, 13, 5.9, 13, 11.2, 9, 10.9, 4, 11.3, 0, 10.9);
/** Above the first y is the far bank. Above the second, a passenger can wade to it. */
const [FAR_BANK, NEAR_FAR_BANK] = [6.1, 7.4];
const BOATS: Lesson = {
  map: smallMap(SIZE, { s1: [6.5, 11.9], b1: [6.5, 10.2], S1: [2, 2] }, [RIVER], BASES),
  timing: "relaxed",
  title: () => m.practice.boats.title(),
  hint(state) {
    const [soldier, words] = [state.units.s1, m.practice.boats];
    if (soldier?.aboard) return soldier.at[1] > NEAR_FAR_BANK ? words.cross() : words.land();
    return soldier && boatFor(soldier, state, this.map) ? words.board() : words.fetch();
  },
  isPassed: ({ units }) => !!units.s1 && !units.s1.aboard && units.s1.at[1] < FAR_BANK,
};

export const LESSONS: readonly Lesson[] = [MOVE, STRIKE, TIMING, COVER, BOATS];

/** For a newcomer: the pull and the timing in one strike, which a bad release cuts short. */
export const FIRST_STRIKE: Lesson = {
  map: smallMap(
    [9, 11],
    { t1: [4.5, 9], T1: [4.5, 2] },
    [],
    [
      [1.4, 9],
      [7.6, 1.6],
    ],
  ),
  timing: "relaxed",
  teachesStriking: true,
  title: () => m.practice.first.title(),
  hint: () => m.practice.first.hint(),
  isPassed: won,
};

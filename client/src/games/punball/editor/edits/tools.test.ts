import { expect, test } from "vitest";
import { type MapFile, MOST_SHAPES, MOST_UNITS_A_SIDE } from "../../../../generated/wire";
import type { Point } from "../../../../geometry/points";
import { tabulate } from "../../../../lib/lists";
import { History, MOST_UNDOS } from "./history";
import { mirroredFrom, twinOf } from "./mirror";
import { applyStroke, strokeAt, type Tool } from "./tools";
import { blankMap, limitPassed, normalized, resized, withoutStalePar } from "./whole-map";

const BLANK = blankMap("Test");

function stroke(map: MapFile, tool: Tool, mirror: boolean, ...trail: [Point, ...Point[]]): MapFile {
  const toolbox = { tool, mirror, thickness: "medium", side: 0 } as const;
  return applyStroke(map, toolbox, { ...strokeAt(map, tool, trail[0], 0.4), trail });
}

function lacksTwin(map: MapFile): string[] {
  return (["units", "terrain"] as const).flatMap((list) =>
    map[list].flatMap((_, index) => (twinOf(map, { list, index }) ? [] : [`${list} ${index}`])),
  );
}

test("with the mirror on, every tool keeps the map symmetrical", () => {
  const strokes: [Tool, Point, ...Point[]][] = [
    ["water", [0, 10], [5, 11], [6, 8]],
    ["tree", [3, 20]],
    ["jet", [8, 26]],
    ["move", [10, 22], [7, 23]],
    ["move", [5, 24.5], [3, 26]],
    ["move", [3, 20], [2, 18]],
    ["rubber", [3, 6], [3, 13]],
    ["rubber", [12.5, 21]],
  ];
  let map = BLANK;
  for (const [tool, ...trail] of strokes) {
    const next = stroke(map, tool, true, ...trail);
    expect(next, tool).not.toEqual(map);
    expect(lacksTwin(next), tool).toEqual([]);
    map = next;
  }
  expect(map.bases).toEqual([
    [3, 26],
    [15, 2],
  ]);
  expect(new Set(map.units.map(({ id }) => id)).size).toBe(4);
});

test("mirroring from one side replaces the other half, and doing it again changes nothing", () => {
  let map = stroke(stroke(BLANK, "tree", false, [3, 20]), "rock", false, [3, 4]);
  map = stroke(map, "jet", false, [8, 26]);
  const [blue, red] = [mirroredFrom(map, 0), mirroredFrom(map, 1)];
  expect(blue.terrain.map(({ circle }) => circle.slice(0, 2))).toEqual([
    [3, 20],
    [15, 8],
  ]);
  expect(blue.units).toContainEqual({ id: "rj1", kind: "jet", side: 1, at: [10, 2] });
  expect([red.terrain.map(({ kind }) => kind), red.units.length]).toEqual([["rock", "rock"], 6]);
  expect(mirroredFrom(blue, 0)).toEqual(blue);
});

test("a unit or base dragged off the sheet stops at its edge, and a base cannot be erased", () => {
  expect(stroke(BLANK, "move", false, [10, 22], [40, -9]).units[0].at).toEqual([17.55, 0.45]);
  expect(stroke(BLANK, "tank", false, [5, 24.5], [-9, 99]).bases[0]).toEqual([1, 27]);
  expect(stroke(BLANK, "rubber", false, [5, 24.5])).toEqual(BLANK);
});

test("a tap of the rubber takes the bridge, and leaves the river under it", () => {
  const map = stroke(stroke(BLANK, "water", false, [0, 14], [18, 14]), "bridge", false, [9, 14]);
  expect(stroke(map, "rubber", false, [9, 14]).terrain).toEqual([map.terrain[0]]);
});

test("a near miss takes the unit, unless it lands on the tree beside it", () => {
  const map = stroke(BLANK, "tree", false, [8.5, 22]);
  const [tree, tank] = [9.3, 10.7].map((x) => stroke(map, "rubber", false, [x, 22]));
  expect([tree, tank]).toEqual([BLANK, { ...map, units: map.units.slice(1) }]);
});

test("undo across a resize restores all of the map, and redo all of the resize", () => {
  const history = new History(stroke(BLANK, "water", false, [0, 14], [18, 15]));
  const steps = [structuredClone(history.present.value)];
  for (const change of [
    (map) => resized(map, [7, 9]),
    (map) => stroke(map, "jet", false, [3, 4]),
  ]) {
    history.push(change(history.present.value));
    steps.push(structuredClone(history.present.value));
  }
  expect(steps[1].units.every(({ at: [x, y] }) => x < 7 && y < 9)).toBe(true);
  for (const [direction, step] of [
    [-1, 1],
    [-1, 0],
    [1, 1],
    [1, 2],
  ] as const) {
    expect(history.step(direction)).toBe(true);
    expect(history.present.value).toEqual(steps[step]);
  }
  expect(history.step(1)).toBe(false);
});

test("a run of changes is one step, and the history has a limit", () => {
  const history = new History("");
  for (const name of ["F", "Fo", "Ford"]) history.push(name, "name");
  expect([history.past.value, history.startOf("name"), history.startOf()]).toEqual([
    [""],
    "",
    "Ford",
  ]);
  for (let n = 0; n < 2 * MOST_UNDOS; n++) history.push(String(n));
  expect(history.past.value).toHaveLength(MOST_UNDOS);
});

test("a par outlasts a new name, but not a change to the puzzle or a limit below it", () => {
  const puzzle = { ...BLANK, still: true, par: 5 };
  const par = (after: MapFile) => withoutStalePar(puzzle, normalized(after)).par;
  expect([{ name: "Mine" }, { turn_limit: 5 }].map((to) => par({ ...puzzle, ...to }))).toEqual([
    5, 5,
  ]);
  const stale = [
    { turn_limit: 4 },
    { base_hits: 1 },
    { still: false },
    stroke(puzzle, "rock", false, [3, 3]),
  ];
  expect(stale.map((to) => par({ ...puzzle, ...to }))).toEqual(stale.map(() => undefined));
});

test("a format 1 map stays so until it uses a newer field", () => {
  const old = { ...BLANK, format: 1, base_hits: 4, turn_limit: undefined };
  expect(Object.keys(normalized(old))).toEqual([
    "format",
    "name",
    "size",
    "terrain",
    "bases",
    "units",
  ]);
  expect([old, { ...old, still: true }].map((map) => normalized(map).format)).toEqual([1, 2]);
});

test("a change may reach a limit but not pass it, and a map that is over one may shrink", () => {
  const trees = (count) => ({
    ...BLANK,
    terrain: tabulate(count, () => ({ kind: "tree", circle: [1, 1, 1] })),
  });
  const tanks = (count) => ({ ...BLANK, units: tabulate(count, () => BLANK.units[0]) });
  expect(limitPassed(BLANK, trees(MOST_SHAPES))).toBeUndefined();
  expect(limitPassed(BLANK, trees(MOST_SHAPES + 1))).toBe("terrain");
  expect(limitPassed(BLANK, tanks(MOST_UNITS_A_SIDE + 1))).toBe("army");
  expect(limitPassed(trees(MOST_SHAPES + 9), trees(MOST_SHAPES + 8))).toBeUndefined();
});

import { expect, test } from "vitest";
import { distance, type Point, TAU, toward } from "../../../../geometry/points";
import {
  boxOf,
  circlePoints,
  distanceToSegment,
  edges,
  rectangle,
  segmentsCross,
  subdivide,
} from "../../../../geometry/polygons";
import { Region } from "../../../../geometry/region";
import { tabulate } from "../../../../lib/lists";
import { SketchPen } from "../../../../pencil";
import { cornersOf } from "./areas";
import { shapesOf, THICKNESSES } from "./brushes";
import { rubbed } from "./rubber";
import { TERRAIN_TOOLS } from "./tools";
import { blankMap, resized } from "./whole-map";

const BLANK = blankMap("Test");
const RIVER = subdivide([0.6, 14], [17.5, 14], 0.3);

const draw = (kind, trail: Point[], map = BLANK) => shapesOf(kind, "medium", trail, map);
const covers = (shapes, point: Point) => new Region(shapes.map(cornersOf)).contains(point);

/** A wandering hand, a hand that jumps about, or the arrow keys. Each may leave the sheet. */
function scribble(seed: number): Point[] {
  const pen = new SketchPen(seed);
  let [at, heading]: [Point, number] = [
    [pen.random(-2, 20), pen.random(-2, 30)],
    pen.random(0, TAU),
  ];
  if (seed % 3 === 2) at = [Math.round(at[0]), Math.round(at[1])];
  return tabulate(Math.ceil(pen.random(0, 11) ** 2), () => {
    heading += pen.random(-0.7, 1);
    const quarter = (Math.floor(pen.random(0, 4)) * TAU) / 4;
    at = [toward(at, heading, 0.5), pen.jitter(at, 6), toward(at, quarter, 1)][seed % 3];
    return at;
  });
}

/** By distances, so that it shares nothing with the test that the brushes use themselves. */
function flawIn({ circle, polygon }): string | undefined {
  if (circle) return circle[2] > 0 ? undefined : "radius";
  if (polygon.length < 3) return "corners";
  const sides = edges(polygon);
  for (const [n, [a, b]] of sides.entries()) {
    for (const [k, [c, d]] of sides.entries()) {
      const apart = Math.min(Math.abs(n - k), sides.length - Math.abs(n - k));
      if (c !== a && c !== b && !(distanceToSegment(c, a, b) > 1e-9)) return `touches at ${c}`;
      if (apart > 1 && segmentsCross(a, b, c, d) && segmentsCross(c, d, b, a))
        return `crosses at ${c}`;
    }
  }
  return undefined;
}

test("the search for flaws finds a bow tie, and an outline that touches itself", () => {
  expect(
    flawIn({
      polygon: [
        [0, 0],
        [2, 2],
        [2, 0],
        [0, 2],
      ],
    }),
  ).toMatch("crosses");
  expect(
    flawIn({
      polygon: [
        [0, 0],
        [4, 0],
        [4, 2],
        [2, 0],
        [0, 2],
      ],
    }),
  ).toBeDefined();
});

test("any scribble, rubbed by another and then stretched, leaves only valid shapes", () => {
  let count = 0;
  for (let seed = 0; seed < 216; seed++) {
    const kind = TERRAIN_TOOLS[Math.floor(seed / 3) % 6];
    const thickness = THICKNESSES[Math.floor(seed / 18) % 3];
    const drawn = { ...BLANK, terrain: shapesOf(kind, thickness, scribble(seed), BLANK) };
    const worn = rubbed(drawn, scribble(seed + 1000), thickness);
    const shapes = [drawn, worn, resized(worn, [7, 41])].flatMap(({ terrain }) => terrain);
    expect(shapes.map(flawIn).filter(Boolean), `seed ${seed}`).toEqual([]);
    count += shapes.length;
  }
  expect(count).toBeGreaterThan(600);
}, 60_000);

test("a round brush covers all of any scribble that is on the sheet, and the rubber clears it", () => {
  const flooded = { ...BLANK, terrain: [{ kind: "water", polygon: rectangle(BLANK.size) }] };
  for (let seed = 0; seed < 60; seed++) {
    const trail = scribble(seed);
    const inside = trail.filter(([x, y]) => x > 0 && x < 18 && y > 0 && y < 28);
    const [drawn, left] = [draw("water", trail), rubbed(flooded, trail, "thin").terrain];
    const [wet, stillWet] = [drawn, left].map((shapes) => new Region(shapes.map(cornersOf)));
    expect(
      inside.filter((at) => !wet.contains(at) || stillWet.contains(at)),
      `seed ${seed}`,
    ).toEqual([]);
  }
}, 60_000);

test("a river that ends near both edges leaves no way round, and has few corners", () => {
  const shapes = draw("water", RIVER);
  for (const x of [0, 9, 18]) {
    expect([13.3, 14.7, 16].map((y) => covers(shapes, [x, y]))).toEqual([true, true, false]);
  }
  expect(shapes).toHaveLength(1);
  expect(shapes[0].polygon.length).toBeLessThan(50);
});

test("a loop that nearly closes is a lake, and a figure of eight is filled too", () => {
  expect(covers(draw("water", circlePoints([9, 14], 5, 40).slice(0, -2)), [9, 14])).toBe(true);
  const eight = tabulate(
    60,
    (n): Point => [9 + 5 * Math.sin(n / 4.7), 14 + 10 * Math.sin(n / 9.4)],
  );
  expect([7, 21].map((y) => covers(draw("tree", eight), [9, y]))).toEqual([true, true]);
});

test("a dot is one tree, and a stroke beside the sheet is nothing", () => {
  expect(
    draw("tree", [
      [4.1, 5],
      [4.2, 5.1],
    ]),
  ).toEqual([{ kind: "tree", circle: [4, 5, 0.95] }]);
  for (const kind of TERRAIN_TOOLS) expect(draw(kind, subdivide([-9, 2], [-7, 20], 1))).toEqual([]);
});

test("a shaky wall is straightened and levelled", () => {
  const pen = new SketchPen(1);
  const [wall] = draw(
    "ruin",
    subdivide([3, 10], [12, 10.8], 0.3).map((at) => pen.jitter(at, 0.15)),
  );
  const { top, bottom } = boxOf(wall.polygon);
  expect([wall.polygon.length, top, bottom]).toEqual([4, 9.6, 10.4]);
});

test("a loop of wall is a closed yard with open ground inside", () => {
  const corners: Point[] = [
    [4, 8],
    [12, 8.4],
    [12.3, 16],
    [4.5, 16.2],
    [4.3, 9],
  ];
  const yard = draw(
    "ruin",
    edges(corners)
      .slice(0, -1)
      .flatMap((edge) => subdivide(...edge, 0.3)),
  );
  const points: Point[] = [
    [8, 8],
    [12, 12],
    [8, 16],
    [4, 12],
    [4, 8.5],
    [8, 12],
  ];
  expect(points.map((at) => covers(yard, at))).toEqual([true, true, true, true, true, false]);
});

test("a tap on a river bridges it from bank to bank, whichever way it runs", () => {
  for (const end of [
    [17, 14],
    [9, 27],
    [16, 22],
  ] as Point[]) {
    const map = { ...BLANK, terrain: draw("water", [[18 - end[0], 28 - end[1]], end]) };
    const [{ polygon }] = draw("bridge", [[9, 14]], map);
    expect(polygon.filter((corner) => covers(map.terrain, corner))).toEqual([]);
    expect(Math.max(...edges(polygon).map((edge) => distance(...edge)))).toBeLessThan(5);
  }
});

test("rubbing opens a gap in a wall, and an island in a lake", () => {
  const wall = { ...BLANK, terrain: draw("ruin", RIVER) };
  const breached = rubbed(
    wall,
    [
      [9, 12],
      [9, 16],
    ],
    "medium",
  ).terrain;
  expect([7, 9, 11].map((x) => covers(breached, [x, 14]))).toEqual([true, false, true]);

  const lake = { ...BLANK, terrain: draw("water", circlePoints([9, 14], 5, 40)) };
  const moat = rubbed(
    lake,
    [
      [8, 14],
      [10, 14],
    ],
    "medium",
  ).terrain;
  expect(covers(moat, [9, 14])).toBe(false);
  expect(circlePoints([9, 14], 3, 100).every((at) => covers(moat, at))).toBe(true);
});

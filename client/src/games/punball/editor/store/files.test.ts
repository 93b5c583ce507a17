import { expect, test } from "vitest";
import { blankMap, normalized } from "../edits/whole-map";
import { drawableMap } from "./mend";
import { fileNameOf, mapText } from "./save-file";

const MAP = normalized({
  ...blankMap('The "Ford"'),
  terrain: [
    { kind: "tree", circle: [3, 4, 1] },
    {
      kind: "water",
      polygon: [
        [0, 0],
        [4, 4],
        [4, 0],
        [0, 4],
      ],
    },
  ],
});
const open = (changes: object) => drawableMap(JSON.stringify({ ...MAP, ...changes }));

test("a saved file opens as it was, even with a fault, and in any letter case", () => {
  expect(drawableMap(mapText(MAP))).toEqual(MAP);
  expect(
    drawableMap(mapText(MAP).replace(/"(units|kind|tree)"/g, (word) => word.toUpperCase())),
  ).toEqual(MAP);
});

test("what cannot be reached on the sheet is put right", () => {
  const [first, second] = MAP.units;
  const map = open({
    size: [500, 28],
    base_hits: 9,
    terrain: [{ kind: "rock", circle: [1, 1, 0] }, { kind: "ruin" }, MAP.terrain[0]],
    units: [first, { ...second, id: first.id, at: [-50, 3] }, { ...second, id: "no good" }],
  });
  expect([map.size, map.base_hits, map.terrain]).toEqual([[100, 28], undefined, [MAP.terrain[0]]]);
  expect(map.units.map(({ id }) => id)).toEqual(["bt1", "bs1", "bs2"]);
  expect(map.units[1].at).toEqual([0, 3]);
});

test("a format 1 file's newer fields are ignored, as the server ignores them", () => {
  expect(open({ format: 1, still: "yes" })).toMatchObject({ format: 1, name: MAP.name });
  expect(open({ format: 1 })).not.toHaveProperty("turn_limit");
});

test("what is not a map of a known format does not open", () => {
  for (const text of ["", "null", "[]", '{"format": 1,']) expect(drawableMap(text)).toBeUndefined();
  const wrong = [{ format: 99 }, { size: [1] }, { units: [null] }, { terrain: [{ kind: "lava" }] }];
  for (const changes of wrong) expect(open(changes)).toBeUndefined();
});

test.each([
  ["The Ford", "the-ford.json"],
  ["../Río: №2?", "río-2.json"],
  ["💥", "map.json"],
])("%s is saved as %s", (name, file) => expect(fileNameOf({ name })).toBe(file));

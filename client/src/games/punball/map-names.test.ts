import { expect, test } from "vitest";
import { isBattlefield, mapName, SKIRMISHES, USUAL_MAP } from "./map-names";

const named = (files) =>
  Object.entries(files).map(([path, { name }]) => [path.match(/\d-([^/]*)\.json/)[1], name]);
const maps = named(
  import.meta.glob("../../../../server/maps/battlefields/*.json", { eager: true }),
);
const sheets = named(
  import.meta.glob("../../../../server/maps/skirmishes/*.json", { eager: true }),
);

test.each([...maps, ...sheets])("the page calls %s what its file does", (id, name) => {
  expect(mapName(id)).toBe(name);
});

test("the usual map is the server's first", () => {
  expect(maps[0][0]).toBe(USUAL_MAP);
});

test("the page knows the server's skirmishes, in order, and takes none for a battlefield", () => {
  expect(SKIRMISHES).toEqual(sheets.map(([id]) => id));
  expect([...maps, ...sheets].filter(([id]) => isBattlefield(id))).toEqual(maps);
});

test.each([
  ["custom", "Own map"],
  ["shared-abc123", "Shared map"],
  ["daily-2027-01-31", "Daily sheet"],
  ["constructor", "constructor"],
])("without its file, %s is called %j", (id, name) => {
  expect(mapName(id)).toBe(name);
});

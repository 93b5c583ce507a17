import { expect, test } from "vitest";
import { mapName, USUAL_MAP } from "./map-names";

const files = import.meta.glob("../../../../server/maps/battlefields/*.json", { eager: true });
const maps = Object.entries(files).map(([path, { name }]) => [path.match(/\d-(.*)\./)[1], name]);

test.each(maps)("the page calls %s what its file does", (id, name) => {
  expect(mapName(id)).toBe(name);
});

test("the usual map is the server's first", () => {
  expect(maps[0][0]).toBe(USUAL_MAP);
});

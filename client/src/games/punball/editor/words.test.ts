import { expect, test } from "vitest";
import { blankMap } from "./edits/whole-map";
import { sharedIdIn, sharedPath } from "./shared-link";
import { faultsOf } from "./words";

test("faults are told without paths or ids, and once for each thing that a player sees", () => {
  const inWood = (other: string) => ({
    path: "units[3].at",
    message: `units[3].at: the tank rt1 overlaps the tree at ${other}.`,
    at: [8, 6] as const,
    reason: "unit_overlaps",
    params: { obstacle: "tree", other, unit: "rt1" },
  });
  const faults = [
    inWood("terrain[0]"),
    inWood("terrain[1]"),
    { path: "units", message: "", reason: "army_size", params: { side: 0, count: 0, most: 64 } },
    { path: "terrain[2]", message: "terrain[2]: newer", reason: "from_a_newer_server" },
  ];
  expect(faultsOf(blankMap("Test"), faults)).toEqual([
    { text: "A red tank is in the trees.", at: [8, 6] },
    { text: "Blue needs a soldier, a tank or a jet." },
    { text: "Something here is not allowed on a map. Erase it, or undo." },
  ]);
});

test.each(["abc234", "ABC234", "abc234.", "abc234)%20see", "abc234&fbclid=x"])(
  "m/%s leads to the map",
  (part) => expect(sharedPath(sharedIdIn(part))).toBe("m/abc234"),
);

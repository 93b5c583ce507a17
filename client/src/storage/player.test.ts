import { expect, test } from "vitest";
import { cleanName } from "./player";

test("a name loses what the server would refuse", () => {
  expect(cleanName("\u202eA\tn\u2028n\u2066\ud800")).toBe("Ann");
});

test.each(["Zoë Ng", "👩‍👩‍👧", "علي\u200f"])("an acceptable name is left as it is: %s", (name) => {
  expect(cleanName(name)).toBe(name);
});

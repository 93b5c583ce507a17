import { expect, test, vi } from "vitest";
import { m } from "../../messages";
import { dailySheetName } from "./daily-names";

test("a daily sheet's name comes from the catalogue", () => {
  const translated = vi.spyOn(m.dailySheets.names, "otter-ford").mockReturnValue("Otterfurt");
  expect(dailySheetName("Otter Ford")).toBe("Otterfurt");
  translated.mockRestore();
});

test.each(["New Place", "constructor"])("the unknown name %s stays as it is", (name) => {
  expect(dailySheetName(name)).toBe(name);
});

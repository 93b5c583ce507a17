import { expect, test } from "vitest";
import { m, Name, rich } from ".";

test("an element takes its placeholder's place, and other values stay text", () => {
  const page = <Name>Ann</Name>;
  expect(rich(m.common.pageTitle, { page, site: "{page}" })).toEqual(["", page, " · {page}"]);
});

test("numbers are written as the language writes them", () => {
  expect(m.common.number({ value: 910220 })).toBe("910,220");
});

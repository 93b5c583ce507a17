import { expect, test } from "vitest";
import { LARGEST_FILE } from "../../../generated/wire";
import { wrongFile } from "./map-file";

const file = (content, type = "") => new Blob([content], { type });

test.each([
  ["a picture", file("\x89PNG", "image/png"), "a picture, not a map"],
  ["a document", file("%PDF-1.7", "application/pdf"), "not a map"],
  ["an empty file", file(""), "not a map"],
  ["a huge object", file("{".padEnd(LARGEST_FILE + 1)), "at most 256 KB"],
])("%s is turned away", async (_, chosen, words) => {
  expect(await wrongFile(chosen)).toContain(words);
});

test.each([
  ["UTF-8 with a byte order mark", file("\ufeff\n {")],
  ["UTF-16", file(new Uint8Array([0xfe, 0xff, 0, 0x7b]))],
  ["a .json file with a mistake at its start", file("// Mine\n{", "application/json")],
])("%s is left for the server to judge", async (_, chosen) => {
  expect(await wrongFile(chosen)).toBeUndefined();
});

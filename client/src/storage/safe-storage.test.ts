import { expect, test, vi } from "vitest";
import { isPersisted, read, write } from "./safe-storage";

const isText = (value) => typeof value === "string";

function storageOf(items) {
  const setItem = (key, text) => Object.assign(items, { [key]: text });
  vi.stubGlobal("localStorage", { getItem: (key) => items[key] ?? null, setItem });
  return items;
}

test.each(["{", "null", "7", '{"format":1,"value":7}'])(
  "the damaged value %s is ignored",
  (text) => {
    storageOf({ "punball:/name": text });
    expect(read("name", isText)).toBeUndefined();
  },
);

test("what a later version stored is neither read nor overwritten", () => {
  const later = '{"format":2,"value":"Zoë"}';
  const items = storageOf({ "punball:/later": later });
  expect(read("later", isText)).toBeUndefined();
  write("later", "Ann");
  expect([read("later", isText), isPersisted("later")]).toEqual(["Ann", false]);
  expect(items["punball:/later"]).toBe(later);
});

test("a value is stored under the key and in the format that released pages use", () => {
  const items = storageOf({});
  write("kept", "Ann");
  expect(items).toEqual({ "punball:/kept": '{"format":1,"value":"Ann"}' });
  expect([read("kept", isText), isPersisted("kept")]).toEqual(["Ann", true]);
});

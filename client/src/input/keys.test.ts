import { expect, test } from "vitest";
import { isGameKey, keyName } from "./keys";

test.each([
  ["QWERTY with Caps Lock", "S", "KeyS", "s"],
  ["Russian", "ы", "KeyS", "s"],
  ["Greek", "μ", "KeyM", "m"],
  ["an input method", "Process", "KeyU", "u"],
  ["Dvorak", "s", "Semicolon", "s"],
  ["AZERTY", "a", "KeyQ", "a"],
  ["AZERTY's comma", ",", "KeyM", ","],
  ["any layout", "ArrowUp", "ArrowUp", "ArrowUp"],
])("a key is named on %s", (_, key, code, name) => {
  expect(keyName({ key, code })).toBe(name);
});

test.each([
  ["game", ["s", " ", "Enter", "ArrowUp", "Escape"]],
  ["button", ["s", "ArrowUp", "Escape"]],
  ["slider", ["s", " ", "Enter", "Escape"]],
  ["text", []],
  ["dialog", []],
] as const)("the keys that are the game's while the focus is in: %s", (focus, expected) => {
  const names = ["s", " ", "Enter", "ArrowUp", "Escape"];
  expect(names.filter((name) => isGameKey(name, focus))).toEqual(expected);
});

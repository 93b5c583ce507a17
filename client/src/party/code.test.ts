import { expect, test } from "vitest";
import { readCode } from "./code";

test.each([
  "K7MXR4",
  "k7mxr4",
  " k7m xr4\n",
  "K7M-XR4.",
  "“K7MXR4”",
  "\u200eK7MXR4\u200b",
  "Ｋ７ＭＸＲ４",
  "https://punball.example/p/K7MXR4",
  "HTTPS://PUNBALL.EXAMPLE/P/K7MXR4/",
  "Join us (punball.example/p/k7mxr4)! 100% fun",
  "https://punball.example/p/K7MXR4?fbclid=abcdef#x",
  "https://example.org/p/school/p/K7MXR4",
  "https://l.example/?u=https%3A%2F%2Fpunball.example%2Fp%2FK7MXR4%3Fa",
  "punball.example/party/k7mxr4",
  "Code: K7MXR4",
  "Go to punball.example/party and type “k7mxr4”, please",
  "p/K7MXR4&fbclid=x",
  "p/K7MXR4%E2%80%8B",
])("%j holds the code", (text) => {
  expect(readCode(text)).toBe("K7MXR4");
});

test.each(["", "K7MXR", "K7MXR44", "K7MXRé", "../../", "p/K7MXR", "/p/K7MXR44", "/r/K7MXR4"])(
  "%j holds none",
  (text) => {
    expect(readCode(text)).toBeUndefined();
  },
);

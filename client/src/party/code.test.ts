import { expect, test } from "vitest";
import { readCode } from "./code";

test.each([
  "K7MXQ4",
  "k7mxq4",
  " k7m xq4\n",
  "K7M-XQ4.",
  "“K7MXQ4”",
  "\u200eK7MXQ4\u200b",
  "Ｋ７ＭＸＱ４",
  "https://punball.example/p/K7MXQ4",
  "HTTPS://PUNBALL.EXAMPLE/P/K7MXQ4/",
  "Join us (punball.example/p/k7mxq4)! 100% fun",
  "https://punball.example/p/K7MXQ4?fbclid=abcdef#x",
  "https://example.org/p/school/p/K7MXQ4",
  "https://l.example/?u=https%3A%2F%2Fpunball.example%2Fp%2FK7MXQ4%3Fa",
  "punball.example/party/k7mxq4",
  "Code: K7MXQ4",
  "Go to punball.example/party and type “k7mxq4”, please",
  "p/K7MXQ4&fbclid=x",
  "p/K7MXQ4%E2%80%8B",
])("%j holds the code", (text) => {
  expect(readCode(text)).toBe("K7MXQ4");
});

test.each(["", "K7MXQ", "K7MXQ44", "K7MXQé", "../../", "p/K7MXQ", "/p/K7MXQ44", "/r/K7MXQ4"])(
  "%j holds none",
  (text) => {
    expect(readCode(text)).toBeUndefined();
  },
);

import { expect, test } from "vitest";
import { knock, mix, SAMPLE_RATE, type Samples, scratch, tune } from "./synth";

const peak = (samples: Samples) => samples.reduce((most, one) => Math.max(most, Math.abs(one)), 0);
const index = (ms: number) => (ms * SAMPLE_RATE) / 1000;

test.each([
  ["scratch", scratch(300, 3, 0.9)],
  ["knock", knock(100, 440, 0.5)],
  ["tune", tune([523, 659, 784, 1047], 120)],
])("a %s is audible, never clips, and starts and ends without a click", (_, samples) => {
  expect(peak(samples)).toBeGreaterThan(0.1);
  expect(peak(samples)).toBeLessThan(1);
  expect(peak(samples.slice(0, index(0.25)))).toBeLessThan(0.1);
  expect(peak(samples.slice(-1))).toBeLessThan(0.01);
});

test("a mix is silent but for its parts, each at its own moment", () => {
  const samples = mix(1000, [[400, knock(100, 440, 0.5)]]);
  expect(samples.length).toBe(index(1000));
  expect(peak(samples.slice(0, index(400)))).toBe(0);
  expect(peak(samples.slice(index(400), index(410)))).toBeGreaterThan(0.2);
  expect(peak(samples.slice(index(500)))).toBe(0);
});

test("parts that overlap are added", () => {
  const part = knock(100, 440, 0.2);
  expect(
    peak(
      mix(100, [
        [0, part],
        [0, part],
      ]),
    ),
  ).toBeCloseTo(2 * peak(part));
});

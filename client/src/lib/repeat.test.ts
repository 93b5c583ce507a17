import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sleep } from "./delays";
import { repeat } from "./repeat";

let page: EventTarget & { hidden: boolean };
let begun: number[];

/** Each step takes 100 ms. */
function start(pauseMs: number | undefined) {
  return repeat(async () => {
    begun.push(Date.now());
    await sleep(100);
    return pauseMs;
  });
}

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  [page, begun] = [Object.assign(new EventTarget(), { hidden: false }), []];
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", () => {});
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("it pauses between steps, and takes none once it is stopped in the middle of one", async () => {
  const repeater = start(1000);
  await vi.advanceTimersByTimeAsync(2250);
  repeater.stop();
  await vi.advanceTimersByTimeAsync(5000);
  expect(begun).toEqual([0, 1100, 2200]);
});

test("to hurry during a step brings one more straight after it", async () => {
  const repeater = start(1000);
  repeater.hurry();
  repeater.hurry();
  await vi.advanceTimersByTimeAsync(1250);
  expect(begun).toEqual([0, 100, 1200]);
});

test("a step that names no pause is followed only when the tab comes into view", async () => {
  start(undefined);
  for (const hidden of [true, false]) {
    await vi.advanceTimersByTimeAsync(5000);
    page.hidden = hidden;
    page.dispatchEvent(new Event("visibilitychange"));
  }
  expect(begun).toEqual([0, 10_000]);
});

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ServerClock } from "./server-clock";

const SERVER = 1_800_000_000_000;
const HOUR = 3_600_000;
let clock: ServerClock;

/** Ask for the time, and be told `reading` after `ms`. */
function ask(reading: number, ms = 0) {
  const askedAt = performance.now();
  vi.advanceTimersByTime(ms);
  clock.note(reading, askedAt);
}

/** Move the device's clock, and not `performance.now`. A sleep may look the same. */
function shiftDevice(ms: number) {
  vi.setSystemTime(Date.now() + ms);
}

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  clock = new ServerClock();
});
afterEach(() => {
  vi.useRealTimers();
});

test("the time is unknown until the server is heard, and then runs on from halfway there", () => {
  expect(clock.now()).toBeUndefined();
  ask(SERVER, 200);
  vi.advanceTimersByTime(1000);
  expect(clock.now()).toBe(SERVER + 1100);
});

test("a slow answer moves nothing, and a quick one corrects a slow one", () => {
  ask(SERVER, 4000);
  ask(SERVER + 100);
  expect(clock.now()).toBe(SERVER + 100);
  ask(SERVER + 150, 3000);
  expect(clock.now()).toBe(SERVER + 3100);
});

test("setting the device's clock back changes nothing", () => {
  ask(SERVER);
  shiftDevice(-HOUR);
  expect(clock.now()).toBe(SERVER);
});

test("a sleep counts at once, and only once", () => {
  ask(SERVER);
  shiftDevice(HOUR);
  expect(clock.now()).toBe(SERVER + HOUR);
  ask(SERVER + HOUR + 50, 100);
  expect(clock.now()).toBe(SERVER + HOUR + 100);
});

test("setting the device's clock forward is undone by the next reading", () => {
  ask(SERVER);
  shiftDevice(HOUR);
  ask(SERVER);
  expect(clock.now()).toBe(SERVER);
});

import { signal } from "@preact/signals";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Aiming } from "../../../generated/wire";
import { AIM_REPEAT_MS, RemotePull } from "./remote-pull";

const PRESS: Aiming = { t: "aiming", side: 1, unit: "T1", do: "strike" };

test("a pull is shown while its aim repeats, goes in silence, and comes back in step", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const aiming = signal<Aiming | undefined>(PRESS);
  const remote = new RemotePull(aiming);
  onTestFinished(remote.start());
  const { since } = remote.shown.value;
  for (let repeats = 0; repeats < 10; repeats++) {
    vi.advanceTimersByTime(AIM_REPEAT_MS);
    expect(remote.shown.value?.since).toBe(since);
    aiming.value = { ...PRESS, pull: [0, 50] };
  }
  vi.advanceTimersByTime(4 * AIM_REPEAT_MS);
  expect(remote.shown.value).toBeUndefined();
  aiming.value = { ...PRESS, pull: [0, 50] };
  expect(remote.shown.value?.since).toBe(since);
  aiming.value = { ...PRESS };
  expect(remote.shown.value?.since).toBeGreaterThan(since);
});

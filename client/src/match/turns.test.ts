import { batch, signal } from "@preact/signals";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { serverClock } from "../lib/server-clock";
import { Playback } from "./playback";
import { HISTORY_WAIT_MS, Recap, STILL_MS } from "./recap";
import { Replay, TURN_GAP_MS } from "./replay";
import { turnsOf } from "./turns";

const ANIMATION_MS = 300;
const JOIN = { status: "playing" };
const RENAME = { names: ["Ann", "Bo"] };
const RESIGN = { status: "over", result: { reason: "resign", winner: 1 } };
/** A step of play that leaves the turn with this side. `played` tells the states apart. */
const play = (played: number, turn: number) => ({ played, turn });
/** Blue strikes, and red draws a streak and lands. */
const OPENING = [JOIN, play(1, 1), play(2, 1), play(3, 0)];

/** A live match for the given sides. `commit` adds steps to it, as patches to its state. */
function liveMatch(patches, sides = [0]) {
  const match = {
    state: signal({ names: ["", ""], turn: 0, status: "waiting", played: 0 }),
    steps: signal([]),
    sides: signal(sides),
    ready: signal(true),
    hasHistory: signal(true),
    aiming: signal(undefined),
    press() {},
    act() {},
    seq: 0,
    commit(patch, fresh = false) {
      const before = match.state.value;
      const step = { seq: ++match.seq, before, after: { ...before, ...patch }, events: [], fresh };
      batch(() => {
        match.state.value = step.after;
        match.steps.value = [...match.steps.value, step];
      });
    },
  };
  for (const patch of patches) match.commit(patch);
  return match;
}

/** Stands for a game's view. Returns the `played` of each step that it animates. */
function view({ match, onShown }) {
  const animated: number[] = [];
  const playback = new Playback(match, (step) => {
    animated.push(step.after.played);
    return playback.pause(ANIMATION_MS);
  });
  playback.start();
  playback.state.subscribe((state) => queueMicrotask(() => onShown(state)));
  return animated;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("requestAnimationFrame", () => 0);
  vi.stubGlobal("cancelAnimationFrame", () => {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a streak and its landing are one turn, and joins, renames and resignations are none", () => {
  const { steps } = liveMatch([JOIN, play(1, 1), play(2, 1), RENAME, play(3, 0), RESIGN]);
  const turns = turnsOf(steps.value);
  expect(
    turns.map(({ number, side, steps }) => [number, side, steps.map(({ seq }) => seq)]),
  ).toEqual([
    [1, 0, [2]],
    [2, 1, [3, 5]],
  ]);
});

describe("a recap", () => {
  function arrive(live, seenSeq: number | undefined) {
    const hidden = signal(false);
    const recap = new Recap(live, Object.assign(live, { seenSeq }), hidden);
    recap.start();
    return { recap, hidden, animated: view(recap) };
  }

  /** Takes the steps away, as a snapshot does. Returns a function that delivers them. */
  function withoutHistory(live, ...patches) {
    return batch(() => {
      for (const patch of patches) live.commit(patch);
      const steps = live.steps.value;
      live.steps.value = [];
      live.hasHistory.value = false;
      return () =>
        batch(() => {
          live.steps.value = steps;
          live.hasHistory.value = true;
        });
    });
  }

  test.each([2, 3])(
    "shows the whole of a turn missed after seq %i, then takes input",
    async (seen) => {
      const live = liveMatch(OPENING);
      const { recap, animated } = arrive(live, seen);
      expect([recap.shown.value.played, recap.match.ready.value]).toEqual([1, false]);
      await vi.runAllTimersAsync();
      expect(animated).toEqual([2, 3]);
      expect([recap.shown.value, recap.match.ready.value]).toEqual([live.state.value, true]);
    },
  );

  test.each([
    ["it was seen", OPENING, [0], 4],
    ["nothing is known of what was seen", OPENING, [0], undefined],
    ["only a rename was missed", [...OPENING, RENAME], [0], 4],
    ["the player has answered it elsewhere", [...OPENING, play(4, 1)], [0], 2],
    ["both sides are played here", OPENING, [0, 1], 2],
  ])("shows nothing if %s", (_, patches, sides, seen) => {
    const live = liveMatch(patches, sides);
    const { recap } = arrive(live, seen);
    expect([recap.showing.value, recap.shown.value]).toEqual([undefined, live.state.value]);
  });

  test.each([
    [120, false],
    [86_400, true],
  ])("with %d s on the clock, showing a missed turn is %s", (clock, shown) => {
    serverClock.note(0, performance.now());
    const live = liveMatch([{ options: { clock }, deadline: clock * 1000 }, ...OPENING]);
    expect(!!arrive(live, 2).recap.showing.value).toBe(shown);
  });

  test("leaves a live turn to the view", async () => {
    const live = liveMatch(OPENING.slice(0, 2));
    const { recap, animated } = arrive(live, 2);
    live.commit(play(2, 0), true);
    expect(recap.showing.value).toBeUndefined();
    await vi.runAllTimersAsync();
    expect(animated).toEqual([2]);
  });

  test("keeps a turn played in a hidden tab until the tab is shown", async () => {
    const live = liveMatch(OPENING.slice(0, 2));
    const { hidden, animated } = arrive(live, 2);
    hidden.value = true;
    live.commit(play(2, 0));
    await vi.runAllTimersAsync();
    expect(animated).toEqual([]);
    hidden.value = false;
    await vi.runAllTimersAsync();
    expect(animated).toEqual([2]);
  });

  test("holds the old position after a reconnection until the steps arrive", async () => {
    const live = liveMatch(OPENING.slice(0, 2));
    const { recap, animated } = arrive(live, 2);
    const deliver = withoutHistory(live, play(2, 0));
    expect([recap.match.state.value.played, recap.match.ready.value]).toEqual([1, false]);
    deliver();
    await vi.runAllTimersAsync();
    expect([animated, recap.match.ready.value]).toEqual([[2], true]);
  });

  test.each([
    ["shows them when they come", () => {}, [2, 3]],
    ["does not go back once the player winds up", (recap) => recap.match.press("t1", "move"), []],
    ["does not go back once the player acts", (recap) => recap.match.act({ do: "place" }), []],
  ])("goes on without steps that are slow, and %s", async (_, meanwhile, shownLate) => {
    const live = liveMatch(OPENING);
    const deliver = withoutHistory(live);
    const { recap, animated } = arrive(live, 2);
    expect(recap.shown.value).toBeUndefined();
    await vi.advanceTimersByTimeAsync(HISTORY_WAIT_MS);
    expect(recap.match.ready.value).toBe(true);
    meanwhile(recap);
    deliver();
    await vi.runAllTimersAsync();
    expect(animated).toEqual(shownLate);
  });

  test("does not hold up a live turn for older steps", () => {
    const live = liveMatch(OPENING.slice(0, 2));
    withoutHistory(live);
    const { recap } = arrive(live, 2);
    live.commit(play(2, 0), true);
    expect([recap.match.state.value.played, recap.match.ready.value]).toEqual([2, true]);
  });

  test("is skipped in mid-animation", async () => {
    const live = liveMatch(OPENING);
    const { recap, animated } = arrive(live, 2);
    await vi.advanceTimersByTimeAsync(STILL_MS + 1);
    recap.finish();
    await vi.runAllTimersAsync();
    expect([animated, recap.shown.value]).toEqual([[2], live.state.value]);
  });

  test("shows an old turn, and not those after it", async () => {
    const live = liveMatch([JOIN]);
    const { recap, animated } = arrive(live, 1);
    for (const patch of OPENING.slice(1)) live.commit(patch, true);
    await vi.runAllTimersAsync();
    recap.show(turnsOf(live.steps.value)[0]);
    await vi.runAllTimersAsync();
    expect([animated, recap.shown.value]).toEqual([[1, 2, 3, 1], live.state.value]);
  });

  test("is followed by a turn that the other played during it", async () => {
    const live = liveMatch(OPENING.slice(0, 2));
    const { recap, animated } = arrive(live, 2);
    recap.show(turnsOf(live.steps.value)[0]);
    live.commit(play(2, 0), true);
    await vi.runAllTimersAsync();
    expect([animated, recap.showing.value]).toEqual([[1, 2], undefined]);
  });
});

describe("a replay", () => {
  function open(sides: number[]) {
    const replay = new Replay(liveMatch([...OPENING, RENAME, RESIGN], sides));
    replay.start();
    return { replay, animated: view(replay) };
  }

  test("plays every turn from the start, stops, and can play again", async () => {
    const { replay, animated } = open([1]);
    expect(replay.match.state.value).toMatchObject({ played: 0, status: "playing" });
    await vi.runAllTimersAsync();
    expect([animated, replay.at.value, replay.playing.value]).toEqual([[1, 2, 3], 2, false]);
    replay.togglePlay();
    await vi.advanceTimersByTimeAsync(TURN_GAP_MS);
    expect(animated).toEqual([1, 2, 3, 1]);
  });

  test("jumps without animating, and no farther than the last turn", async () => {
    const { replay, animated } = open([1]);
    replay.jump(9);
    await vi.runAllTimersAsync();
    expect([animated, replay.at.value, replay.shown.value.played]).toEqual([[], 2, 3]);
  });

  test("keeps a player's own side, and takes no input", () => {
    const { match } = open([1]).replay;
    expect([match.sides.value, match.ready.value]).toEqual([[1], false]);
    expect(open([0, 1]).replay.match.sides.value).toEqual([]);
  });
});

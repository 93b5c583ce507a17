/**
 * Takes up new code by reloading the tab: once every node has the same new build and is ready, and
 * only while the page on the screen says that nothing would be lost.
 */

import { effect, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { isRequestUnderWay, otherBuildSeen } from "../api/http";
import { getReadyBuild } from "../api/routes";
import { clamp } from "../lib/numbers";
import { ownBuild } from "../lib/other-nodes";
import { type Repeater, repeat } from "../lib/repeat";
import { readEntry, writeEntry } from "../router";
import { waitingActions } from "../storage/actions";
import { seats } from "../storage/seats";

/** This many answers in a row from one build stand for all nodes. */
const ANSWERS_TO_AGREE = 12;
/** And this many more must come just before the reload. */
const ANSWERS_TO_CONFIRM = 2;
/** After a sign of an upgrade, the pause between questions grows from the first of these. */
const PAUSE_MS = { shortest: 3000, whileMixed: 20_000, longest: 300_000 };
/** How often a tab that knows of a new build looks for its moment. It makes no request for that. */
const WAITING_PAUSE_MS = 300;
const HANDS_OFF_MS = 2000;
/** For this long the tab does not reload for a build that it has left, or failed to reach. */
const SETTLE_MS = 600_000;

/** By build, when this tab last reloaded from it or for it. */
const reloads: Record<string, number> = { ...readEntry("reloads") };
const pointersDown = new Set<number>();
let lastInputAt = Number.NEGATIVE_INFINITY;
/** When there was last a sign of an upgrade. */
let signAt = Number.NEGATIVE_INFINITY;
let newBuild: string | undefined;
let pageAllows: (() => boolean) | undefined;
let watch: Repeater | undefined;

/** Call once. While `isBusy` says so, no page is reloaded. */
export function startUpdates(isBusy: () => boolean): void {
  noteInput();
  const mayReload = () => !!pageAllows?.() && isIdle() && !isBusy();
  // The first step is taken at once, when the page has just come from a node.
  watch = repeat(async () => (watch ? step(mayReload) : PAUSE_MS.longest));
  effect(() => {
    if (otherBuildSeen.value) untracked(expectUpdate);
  });
}

/** Lets the tab reload while the caller is mounted, whenever `allows` says so. */
export function useUpdates(allows: () => boolean = () => true): void {
  useLayoutEffect(() => {
    pageAllows = allows;
    return () => {
      pageAllows = undefined;
    };
  });
}

/** For a sign that nodes are being replaced, such as a socket that had to reconnect. */
export function expectUpdate(): void {
  signAt = performance.now();
  watch?.hurry();
}

/** Whether the player has pressed anything since this `performance.now` time. */
export function hasInputSince(time: number): boolean {
  return lastInputAt > time;
}

/** Resolves to the pause before the next step. */
async function step(mayReload: () => boolean): Promise<number | undefined> {
  newBuild ??= await agreedBuild(ANSWERS_TO_AGREE);
  if (newBuild && mayReload()) {
    if ((await agreedBuild(ANSWERS_TO_CONFIRM)) !== newBuild) newBuild = undefined;
    else if (mayReload()) return reloadFor(newBuild);
  }
  if (newBuild) return WAITING_PAUSE_MS;
  const longest = otherBuildSeen.peek() ? PAUSE_MS.whileMixed : PAUSE_MS.longest;
  return clamp((performance.now() - signAt) / 2, PAUSE_MS.shortest, longest);
}

/** The build that gives this many answers in a row, if it is one to reload for. */
async function agreedBuild(answers: number): Promise<string | undefined> {
  const build = await getReadyBuild();
  if (!build || build === ownBuild()) return undefined;
  if (Date.now() - (reloads[build] ?? 0) < SETTLE_MS) return undefined;
  for (let heard = 1; heard < answers; heard++) {
    if ((await getReadyBuild()) !== build) return undefined;
  }
  return build;
}

function reloadFor(build: string): undefined {
  watch?.stop();
  writeEntry({ reloads: { ...reloads, [ownBuild() ?? ""]: Date.now(), [build]: Date.now() } });
  location.reload();
}

function isIdle(): boolean {
  return !(
    pointersDown.size ||
    hasInputSince(performance.now() - HANDS_OFF_MS) ||
    document.querySelector("dialog[open], input:focus:read-write, textarea:focus") ||
    isRequestUnderWay() ||
    seats().some((seat) => waitingActions(seat).length)
  );
}

function noteInput(): void {
  for (const type of ["pointerdown", "pointerup", "pointercancel", "keydown", "keyup", "click"]) {
    const note = (event: Event) => {
      lastInputAt = performance.now();
      const { pointerId } = event as PointerEvent;
      if (type === "pointerdown") pointersDown.add(pointerId);
      else pointersDown.delete(pointerId);
    };
    addEventListener(type, note, { capture: true, passive: true });
  }
  // A menu or another window can take a pointer away without an event for its release.
  addEventListener("blur", () => pointersDown.clear());
}

/**
 * One tap, one meaning. People often tap twice, and the first tap may put something else under the
 * finger: a Rematch button where the winning point was. The second tap must not press that.
 */

import { distance, type Point } from "../geometry/points";
import { clamp } from "../lib/numbers";
import { eventTime } from "./event-time";

/** A press this soon after a tap, and this near to it, is the second half of a double tap. */
const SECOND_TAP_MS = 450;
const NEAR_PX = 24;
const CONTROLS = "a, button, input, label, select, summary, dialog";

interface Press {
  readonly at: Point;
  /** The control that was pressed, and what it read then. */
  readonly control?: Element;
  readonly label?: string;
}

let current: Press | undefined;
/** The controls that were under or beside the latest press, until its click has come. */
let withinReach: readonly Element[] | undefined;
let lastTap: (Press & { readonly liftedAt: number }) | undefined;
let repeated: Press | undefined;

/**
 * Whether the latest press repeats the tap before it. A game ignores such a press if it turns out
 * to be a tap, though it may still begin a drag.
 */
export function isSecondTap(): boolean {
  return repeated !== undefined;
}

/** Ignore a second tap on any control but the one that took the first. Call this once. */
export function guardSecondTaps(): void {
  addEventListener("pointerdown", notePress, true);
  addEventListener("pointerup", noteLift, true);
  // The focus moves at `mousedown`, which a touch sends too.
  for (const type of ["mousedown", "click"] as const) addEventListener(type, swallow, true);
}

function pressOf({ clientX, clientY, target }: MouseEvent): Press {
  const control = (target instanceof Element && target.closest(CONTROLS)) || undefined;
  return { at: [clientX, clientY], control, label: control?.textContent };
}

/** Browsers give a finger's near miss to the nearest control. */
function isWithinReach(control: Element, [x, y]: Point): boolean {
  const { left, right, top, bottom, width } = control.getBoundingClientRect();
  return width > 0 && distance([x, y], [clamp(x, left, right), clamp(y, top, bottom)]) < NEAR_PX;
}

function notePress(event: PointerEvent): void {
  const press = pressOf(event);
  current = press;
  withinReach = [...document.querySelectorAll(CONTROLS)].filter(
    (control) => control === press.control || isWithinReach(control, press.at),
  );
  const soon = lastTap && eventTime(event) - lastTap.liftedAt < SECOND_TAP_MS;
  repeated = soon && lastTap && distance(lastTap.at, current.at) < NEAR_PX ? lastTap : undefined;
}

function noteLift(event: PointerEvent): void {
  const still = current && distance(current.at, [event.clientX, event.clientY]) < NEAR_PX;
  // A third tap is compared with the first one's control too.
  lastTap = still && current ? { ...(repeated ?? current), liftedAt: eventTime(event) } : undefined;
}

function swallow(event: MouseEvent): void {
  const { at, control, label } = pressOf(event);
  // A click from the keyboard or a screen reader has a `detail` of 0, or no press of its own.
  if (!current || !withinReach || !event.detail || distance(current.at, at) >= NEAR_PX) return;
  const changed = repeated && (control !== repeated.control || label !== repeated.label);
  // A touch's click goes to whatever is under the finger as it lifts, even if that is new.
  const appeared = event.type === "click" && control && !withinReach.includes(control);
  if (event.type === "click") withinReach = undefined;
  if (control && (changed || appeared)) {
    event.preventDefault();
    event.stopPropagation();
  }
}

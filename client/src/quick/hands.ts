/** Whether the player's hands are busy, so that a match never cuts into a pull or takes a tap. */

import { signal } from "@preact/signals";

/** Long enough for the click that follows a lift, and for the action that a release sends. */
const SETTLE_MS = 150;
/** How long a screen that came unasked ignores presses, which were meant for the one before it. */
const SHIELD_MS = 600;

/** A pointer or a key is down, or has only just come up. */
export const handsBusy = signal(false);

const down = new Set<number | string>();
let settling: ReturnType<typeof setTimeout> | undefined;

function press(what: number | string): void {
  down.add(what);
  clearTimeout(settling);
  handsBusy.value = true;
}

/** Without `what`, everything is let go. */
function lift(what?: number | string): void {
  if (what === undefined) down.clear();
  else if (!down.delete(what)) return;
  if (down.size) return;
  clearTimeout(settling);
  settling = setTimeout(() => {
    handsBusy.value = false;
  }, SETTLE_MS);
}

function on<K extends keyof WindowEventMap>(type: K, run: (event: WindowEventMap[K]) => void) {
  addEventListener(type, run, { capture: true, passive: true });
}

on("pointerdown", ({ pointerId }) => press(pointerId));
on("pointermove", ({ pointerId, buttons }) => (buttons ? press : lift)(pointerId));
on("pointerup", ({ pointerId }) => lift(pointerId));
on("pointercancel", ({ pointerId }) => lift(pointerId));
// Space is the only key that a game holds.
on("keydown", ({ key }) => key === " " && press(key));
on("keyup", ({ key }) => lift(key));
// Another window or a context menu may take the lift that ends a press.
addEventListener("blur", () => lift());
addEventListener("contextmenu", (event) => event.defaultPrevented || lift());
addEventListener("visibilitychange", () => lift());

/** Ignore taps, Enter and Space for a moment. */
export function shield(): void {
  const { classList } = document.documentElement;
  const swallow = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
  };
  classList.add("shielded");
  addEventListener("keydown", swallow, true);
  setTimeout(() => {
    classList.remove("shielded");
    removeEventListener("keydown", swallow, true);
  }, SHIELD_MS);
}

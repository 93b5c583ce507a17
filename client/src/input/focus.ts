/** Where the focus goes, and which device the player is using. */

import { signal } from "@preact/signals";

/** A key was used more recently than a pointer, so prompts should name keys. */
export const keysInUse = signal(false);

/** Keeps `keysInUse` current. Call this once. */
export function watchInputDevice(): void {
  addEventListener("keydown", noteDevice, true);
  addEventListener("pointerdown", noteDevice, true);
}

function noteDevice(event: KeyboardEvent | PointerEvent): void {
  if (event.type === "pointerdown") keysInUse.value = false;
  // A phone's own keyboard sends keys to a text field, and a shortcut is for the browser.
  else if (!isTextField(event.target) && !isShortcut(event)) keysInUse.value = true;
}

export function isShortcut(event: Pick<KeyboardEvent, "ctrlKey" | "metaKey" | "altKey">): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

export function isTextField(target: EventTarget | null): boolean {
  const fields = "textarea, select, input:not([type=range], [type=radio], [type=checkbox])";
  return target instanceof Element && target.matches(fields);
}

export function isDialogOpen(): boolean {
  return !!document.querySelector("dialog[open]");
}

/** Moves the focus to `element`, unless the player is typing or in a dialog. */
export function takeFocus(element: HTMLElement | null | undefined): void {
  if (isTextField(document.activeElement) || isDialogOpen()) return;
  element?.focus({ preventScroll: true });
}

/** Moves the focus to `element` if it is on nothing, as when a focused button has gone. */
export function rescueFocus(element: HTMLElement | null | undefined): void {
  const focused = document.activeElement;
  if (!focused || focused === document.body || focused.matches(":disabled")) takeFocus(element);
}

/** A `mousedown` handler for a game's tools: a click on one leaves Space and Enter with the game. */
export function leaveFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}

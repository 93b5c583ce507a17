/** The key rules of every game: which keys are the game's, and what they are called. */

import { eventTime } from "./event-time";
import { isDialogOpen, isShortcut, isTextField } from "./focus";
import { listenToInterruptions } from "./interruptions";

export interface Key {
  /** A lower-case Latin letter, or else the `KeyboardEvent.key`: "Enter", "ArrowUp", "+". */
  readonly name: string;
  readonly shift: boolean;
  /** The key is being held down. Enter never repeats. */
  readonly repeat: boolean;
}

/** What Space does while it is down. It gets either `finish` or `cancel`, and only once. */
export interface Hold {
  /** The player let go on purpose. */
  finish(time: number): void;
  cancel(): void;
}

export interface KeyHandlers {
  /** Returns whether the key meant something, and so is kept from the browser. */
  press(key: Key): boolean;
  /** Space went down. Returns what it holds, if anything. */
  hold?(time: number): Hold | undefined;
}

/** What has the focus, as far as it matters to a key. */
export type Focus = "dialog" | "text" | "button" | "slider" | "game";

const PRESSES = /^(Enter| )$/;
const STEPS = /^(Arrow|Page|Home$|End$)/;

/**
 * A Latin letter is the one printed on the key. On a layout with another alphabet, the key is named
 * by its place, which is where such keyboards print the Latin letter.
 */
export function keyName({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  // A Latin layout may have punctuation in a letter's place, as AZERTY has "," at KeyM.
  const punctuation = /^[ -~]$/.test(key);
  return /^Key[A-Z]$/.test(code) && !punctuation ? code.slice(3).toLowerCase() : key;
}

/** Whether the game may have a key, or the focused thing has its own use for it. */
export function isGameKey(name: string, focus: Focus): boolean {
  if (focus === "button") return !PRESSES.test(name);
  if (focus === "slider") return !STEPS.test(name);
  return focus === "game";
}

function focusOf({ target }: Event): Focus {
  if (isDialogOpen()) return "dialog";
  if (isTextField(target)) return "text";
  if (!(target instanceof Element)) return "game";
  if (target.matches("input[type=range]")) return "slider";
  return target.matches("button, a, summary, input") ? "button" : "game";
}

/** Hears the game's keys, wherever on the page the focus is, until `signal` aborts. */
export function listenToKeys(handlers: KeyHandlers, signal: AbortSignal): void {
  let held: Hold | undefined;

  function letGo(): Hold | undefined {
    const hold = held;
    held = undefined;
    return hold;
  }
  const cancel = () => letGo()?.cancel();

  function down(event: KeyboardEvent): void {
    if (!event.defaultPrevented && !isShortcut(event) && handle(event)) event.preventDefault();
  }

  /** Returns whether to keep the key from the browser. */
  function handle(event: KeyboardEvent): boolean {
    const [name, focus] = [keyName(event), focusOf(event)];
    // A held Enter or Space must not go on to press whatever the first press put under the focus.
    if (event.repeat && PRESSES.test(name)) return focus !== "text";
    if (!isGameKey(name, focus)) return false;
    if (held && name === "Escape") {
      cancel();
      return true;
    }
    if (name === " ") {
      cancel();
      held = handlers.hold?.(eventTime(event));
      if (held) return true;
    }
    return handlers.press({ name, shift: event.shiftKey, repeat: event.repeat });
  }

  function up(event: KeyboardEvent): void {
    if (event.key === " ") letGo()?.finish(eventTime(event));
  }

  addEventListener("keydown", down, { signal });
  addEventListener("keyup", up, { signal, capture: true });
  for (const type of ["focusin", "pointerdown", "resize"]) {
    addEventListener(type, cancel, { signal, capture: true });
  }
  listenToInterruptions(cancel, signal);
}

/**
 * A wrapper of `localStorage` that never throws. Storage may be blocked, full or damaged, or hold a
 * later version's format, which is neither read nor overwritten.
 */

const FORMAT = 1;

export type Validator<T> = (value: unknown) => value is T;

/** Values that could not be stored. They last until the page is closed or reloaded. */
const unsaved = new Map<string, string>();

/** Includes the site's path, so that two sites on one origin do not share keys. */
function prefix(): string {
  return `punball:${new URL(globalThis.document?.baseURI ?? "file:///").pathname}`;
}

function ignoringErrors<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function parse(text: string | null | undefined): { format?: unknown; value?: unknown } {
  return ignoringErrors(() => JSON.parse(text ?? "")) ?? {};
}

function readRaw(name: string): string | null | undefined {
  return ignoringErrors(() => localStorage.getItem(prefix() + name));
}

export function read<T>(name: string, isValid: Validator<T>): T | undefined {
  const { format, value } = parse(unsaved.get(name) ?? readRaw(name));
  return format === FORMAT && isValid(value) ? value : undefined;
}

export function write(name: string, value: unknown): void {
  const text = JSON.stringify({ format: FORMAT, value });
  unsaved.set(name, text);
  if (Number(parse(readRaw(name)).format) > FORMAT) return;
  ignoringErrors(() => {
    localStorage.setItem(prefix() + name, text);
    unsaved.delete(name);
  });
}

export function remove(name: string): void {
  unsaved.delete(name);
  ignoringErrors(() => localStorage.removeItem(prefix() + name));
}

/** Whether what was last written under this name will outlast the page. */
export function isPersisted(name: string): boolean {
  return !unsaved.has(name);
}

/** For each stored name that begins with `start`, the rest of that name. */
export function namesAfter(start: string): string[] {
  const keys = ignoringErrors(() => Object.keys(localStorage)) ?? [];
  const all = new Set([...keys, ...[...unsaved.keys()].map((name) => prefix() + name)]);
  const whole = prefix() + start;
  return [...all].filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
}

/**
 * Call `listener` when another tab writes under a name that begins with `start`, with the rest of
 * that name. It gets no name if anything may have changed: storage was cleared, or this tab is
 * shown again, and may have missed writes while it was frozen.
 */
export function watch(start: string, listener: (rest?: string) => void): void {
  globalThis.addEventListener?.("storage", ({ key }) => {
    const whole = prefix() + start;
    if (key === null) listener();
    else if (key.startsWith(whole)) listener(key.slice(whole.length));
  });
  globalThis.addEventListener?.("visibilitychange", () => document.hidden || listener());
}

/** Ask the browser not to clear this site's storage when the device runs short of space. */
export function requestPersistence(): void {
  // Firefox puts the question to the player. Other browsers decide for themselves, in silence.
  if (navigator.userAgent.includes("Firefox/")) return;
  navigator.storage?.persist?.().catch(() => {});
}

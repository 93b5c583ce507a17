import { type Signal, signal } from "@preact/signals";
import { deepEqual } from "../lib/deep-equal";
import { read, type Validator, watch, write } from "./safe-storage";

/**
 * A signal that is stored, and shared between tabs. Make each one once, at a module's top level.
 *
 * Without `isValid`, any stored value with the same `typeof` as the fallback is accepted.
 */
export function storedSignal<T>(
  name: string,
  fallback: T,
  isValid: Validator<T> = (value): value is T => value !== null && typeof value === typeof fallback,
): Signal<T> {
  let known = read(name, isValid) ?? fallback;
  const setting = signal(known);
  setting.subscribe((value) => {
    if (value !== known) write(name, value);
    known = value;
  });
  watch(name, () => {
    const stored = read(name, isValid) ?? fallback;
    if (deepEqual(stored, known)) return;
    known = stored;
    setting.value = known;
  });
  return setting;
}

import { type Signal, signal } from "@preact/signals";
import { read, type Validator, watch, write } from "./safe-storage";

/**
 * A setting that is remembered and shared between tabs. Make each one once, at a module's top level.
 *
 * Without `accepts`, any stored value of the fallback's `typeof` is taken.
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
    known = read(name, isValid) ?? fallback;
    setting.value = known;
  });
  return setting;
}

import { useEffect, useRef, useState } from "preact/hooks";

/** Long enough for the click that follows a lift, or for a mouse that has arrived to be pressed. */
const LINGER_MS = 700;

/**
 * `value`, but held as it was while the player presses, scrolls or moves the mouse over a control,
 * so that nothing jumps from under their hand. Call `release` for a change that they asked for.
 */
export function useHeld<T>(value: T): { readonly held: T; release(): void } {
  const [holding, setHolding] = useState(false);
  const held = useRef(value);
  if (!holding) held.current = value;

  useEffect(() => {
    const listening = new AbortController();
    let timeout: ReturnType<typeof setTimeout> | undefined;
    let pressed = false;
    const hold = (whilePressed: boolean) => {
      pressed = whilePressed;
      clearTimeout(timeout);
      setHolding(true);
      if (!pressed) timeout = setTimeout(setHolding, LINGER_MS, false);
    };
    const on = <K extends keyof WindowEventMap>(type: K, run: (event: WindowEventMap[K]) => void) =>
      addEventListener(type, run, { signal: listening.signal, passive: true });

    on("pointerdown", () => hold(true));
    on("pointermove", ({ buttons, target }) => {
      const overControl = target instanceof Element && target.closest("a, button");
      if (!buttons && (pressed || overControl)) hold(false);
    });
    for (const type of ["pointerup", "pointercancel", "scroll"] as const)
      on(type, () => hold(false));
    // A context menu, or another window, may take the lift that ends a press.
    for (const type of ["contextmenu", "blur"] as const) on(type, () => pressed && hold(false));
    return () => {
      listening.abort();
      clearTimeout(timeout);
    };
  }, []);

  return { held: held.current, release: () => setHolding(false) };
}

/** The pointer and key rules for a component. The handlers of its latest render are the ones used. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type KeyHandlers, listenToKeys } from "./keys";
import { listenToPointers, type PointerHandlers } from "./pointers";

export function usePointers(surface: RefObject<HTMLElement | null>, handlers: PointerHandlers) {
  useListeners(handlers, (latest, signal) => {
    if (surface.current) listenToPointers(surface.current, latest, signal);
  });
}

export function useKeys(handlers: KeyHandlers): void {
  useListeners(handlers, listenToKeys);
}

function useListeners<H extends object>(
  handlers: H,
  listen: (handlers: H, signal: AbortSignal) => void,
): void {
  // The listeners keep one object, whose members are replaced at each render.
  const latest = Object.assign(useRef({}).current, handlers);
  useLayoutEffect(() => {
    const listening = new AbortController();
    listen(latest, listening.signal);
    return () => listening.abort();
  }, []);
}

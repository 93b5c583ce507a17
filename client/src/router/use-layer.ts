import { currentVisit, syncFromLocation } from "./visit";

export interface Layer {
  readonly isOpen: boolean;
  open(): void;
  close(): void;
}

/** `history.go` takes effect later, and a second call before then would leave the page. */
let closing: object | undefined;

/**
 * A screen that covers its page, such as a replay. It has a history entry of its own, so that the
 * browser's Back closes it and a reload keeps it. Closing one closes those above it.
 */
export function useLayer(name: string): Layer {
  return {
    isOpen: currentVisit.value.layers.includes(name),
    open() {
      const { layers } = currentVisit.peek();
      if (layers.includes(name)) return;
      history.pushState({ ...history.state, layers: [...layers, name] }, "", location.href);
      syncFromLocation();
    },
    close() {
      const visit = currentVisit.peek();
      if (!visit.layers.includes(name) || closing === visit) return;
      closing = visit;
      history.go(visit.layers.indexOf(name) - visit.layers.length);
    },
  };
}

import { currentVisit, syncFromLocation } from "./visit";

export interface Layer {
  readonly isOpen: boolean;
  open(): void;
  close(): void;
}

/** `history.back` takes effect later, and a second call before then would leave the page. */
let closing: object | undefined;

/**
 * A screen that covers its page, such as a replay. It has a history entry of its own, so that the
 * browser's Back closes it and a reload keeps it. Only one is open at a time.
 */
export function useLayer(name: string): Layer {
  return {
    isOpen: currentVisit.value.layer === name,
    open() {
      if (currentVisit.peek().layer) return;
      history.pushState({ ...history.state, layer: name }, "", location.href);
      syncFromLocation();
    },
    close() {
      const visit = currentVisit.peek();
      if (visit.layer !== name || closing === visit) return;
      closing = visit;
      history.back();
    },
  };
}

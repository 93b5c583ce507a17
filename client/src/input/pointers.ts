/**
 * The pointer rules of every game: a turn is spent only by a gesture that the player finished on
 * purpose. This module feeds the browser's events to a `GestureRecognizer`.
 */

import type { Point } from "../geometry/points";
import { eventTime } from "./event-time";
import { type Contact, type GestureHandlers, GestureRecognizer } from "./gesture-recognizer";
import { listenToInterruptions } from "./interruptions";
import { isSecondTap } from "./second-tap";

const WHEEL_ZOOM = 0.0015;
const WHEEL_LINE_PX = 32;
/** The browser's `click` follows the lift that caused it within this time. */
const CLICK_LAG_MS = 500;

export interface PointerHandlers extends GestureHandlers {
  /** A selector for the elements on the surface that take their own clicks. */
  readonly controls?: string;
}

/**
 * Reads gestures on `surface` until `signal` aborts. A pointer sends no `click` to the surface's
 * children, except to `controls`, so their click handlers hear only keys and screen readers.
 */
export function listenToPointers(
  surface: HTMLElement,
  handlers: PointerHandlers,
  signal: AbortSignal,
): void {
  const recognizer = new GestureRecognizer(handlers);
  /** The pointers that must not click: palms, and those that the recognizer reads. */
  const claimed = new Set<number>();
  let claimedLiftAt = -Infinity;
  let box = surface.getBoundingClientRect();

  const contact = (event: PointerEvent): Contact => ({
    id: event.pointerId,
    device: event.pointerType,
    at: fromCentre(box, event),
    time: eventTime(event),
  });
  const isOnSurface = ({ target }: Event) =>
    target instanceof Element &&
    surface.contains(target) &&
    !(handlers.controls && target.closest(handlers.controls));

  /** If the surface has moved or changed size, a pointer that is down points somewhere else. */
  function measure(): void {
    const [was, is] = [box, surface.getBoundingClientRect()];
    const edges = ["left", "top", "right", "bottom"] as const;
    if (edges.some((edge) => Math.abs(is[edge] - was[edge]) > 1)) recognizer.forget();
    box = is;
  }

  function down(event: PointerEvent): void {
    measure();
    claimed.delete(event.pointerId);
    // A primary pointer is the only one of its device, so any others have lifted unheard.
    if (event.isPrimary) recognizer.forget(({ device }) => device === event.pointerType);
    if (recognizer.isPalm(contact(event))) claimed.add(event.pointerId);
    else if (!isOnSurface(event) || event.button !== 0) recognizer.interrupt();
    else {
      claimed.add(event.pointerId);
      recognizer.down(contact(event), isSecondTap());
      // Only a pointer that the browser knows can be captured.
      if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    }
  }

  function move(event: PointerEvent): void {
    // The browser reports a second button of the same pointer as a move.
    if (event.buttons > 1) lose(event);
    recognizer.move(contact(event));
  }

  function up(event: PointerEvent): void {
    // The lift can come before the `ResizeObserver` has reported.
    measure();
    claimedLiftAt = claimed.delete(event.pointerId) ? eventTime(event) : -Infinity;
    recognizer.up(contact(event));
  }

  function lose({ pointerId }: PointerEvent): void {
    recognizer.forget(({ id }) => id === pointerId);
  }

  function click(event: MouseEvent): void {
    if (!event.detail || eventTime(event) - claimedLiftAt > CLICK_LAG_MS) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !recognizer.ownerDevice) return;
    event.preventDefault();
    recognizer.forget();
  }

  function onContextMenu(): void {
    // A finger or a pen that holds still asks for the menu too, without meaning to.
    if (recognizer.ownerDevice === "mouse") recognizer.forget();
  }

  const options = { signal, capture: true, passive: false };
  addEventListener("pointerdown", down, options);
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", up, options);
  addEventListener("pointercancel", lose, options);
  addEventListener("pointercancel", ({ pointerId }) => claimed.delete(pointerId), options);
  addEventListener("click", click, options);
  addEventListener("keydown", onKey, options);
  addEventListener("contextmenu", onContextMenu, options);
  addEventListener("lostpointercapture", (e) => e.target === surface && lose(e), options);
  listenToInterruptions(() => recognizer.forget(), signal);

  const sizes = new ResizeObserver(measure);
  sizes.observe(surface);
  signal.addEventListener("abort", () => sizes.disconnect());

  // `touch-action` does not stop the long-press menu, or Safari's magnifier and page zoom.
  for (const type of ["contextmenu", "touchstart", "gesturestart", "selectstart", "dragstart"]) {
    const refuse = (event: Event) => {
      if (event.cancelable && isOnSurface(event)) event.preventDefault();
    };
    surface.addEventListener(type, refuse, options);
  }
  if (handlers.zoom) listenToZoom(surface, handlers, recognizer, signal);
}

/** Safari's event for a pinch. `scale` is the whole pinch's so far. */
type PinchEvent = MouseEvent & { readonly scale: number };

/** Zooming without fingers on the screen: a wheel, or a pinch on a trackpad. */
function listenToZoom(
  surface: HTMLElement,
  handlers: GestureHandlers,
  recognizer: GestureRecognizer,
  signal: AbortSignal,
): void {
  let scale = 1;

  function zoomAt(event: MouseEvent, factor: number): void {
    event.preventDefault();
    handlers.zoom?.(factor, fromCentre(surface.getBoundingClientRect(), event));
  }

  function wheel(event: WheelEvent): void {
    // Outside Safari a trackpad's pinch comes as a wheel with Ctrl, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE_PX : event.ctrlKey ? 6 : 1);
    zoomAt(event, Math.exp(-pixels * WHEEL_ZOOM));
  }

  function pinch(event: PinchEvent): void {
    // On an iPhone these come as well as the fingers' own events, which already zoom.
    if (event.type === "gesturechange" && !recognizer.pinching) zoomAt(event, event.scale / scale);
    scale = event.scale;
  }

  surface.addEventListener("wheel", wheel, { signal, passive: false });
  for (const type of ["gesturestart", "gesturechange"]) {
    surface.addEventListener(type, (event) => pinch(event as PinchEvent), { signal });
  }
}

function fromCentre(box: DOMRect, { clientX, clientY }: MouseEvent): Point {
  return [clientX - box.left - box.width / 2, clientY - box.top - box.height / 2];
}

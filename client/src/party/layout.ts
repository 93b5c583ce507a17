/** What a party's lists need that CSS cannot do. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersReducedMotion } from "../ui";

const SLIDE_MS = 600;
const SMALLEST_FIT = 0.2;
const FIT_STEPS = 7;

/** When `order` changes, each child of the element slides from where it was. */
export function useSlidingRows<T extends HTMLElement>(order: string): RefObject<T | null> {
  const list = useRef<T>(null);
  const places = useRef(new WeakMap<Element, readonly [number, number]>());
  useLayoutEffect(() => {
    for (const row of list.current?.children ?? []) {
      const { offsetLeft: x, offsetTop: y } = row as HTMLElement;
      const [fromX, fromY] = places.current.get(row) ?? [x, y];
      places.current.set(row, [x, y]);
      if ((fromX === x && fromY === y) || prefersReducedMotion()) continue;
      const translate = [`${fromX - x}px ${fromY - y}px`, "0 0"];
      row.animate({ translate }, { duration: SLIDE_MS, easing: "ease-in-out" });
    }
  }, [order]);
  return list;
}

/**
 * Sets the element's `--fit` to the largest scale, up to 1, at which its content does not overflow
 * its height. `content` must change whenever that content does.
 */
export function useFittedText<T extends HTMLElement>(content: string): RefObject<T | null> {
  const box = useRef<T>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const fitsAt = (scale: number) => {
      element.style.setProperty("--fit", String(scale));
      return element.scrollHeight <= element.clientHeight;
    };
    const fit = () => {
      if (fitsAt(1)) return;
      let [low, high] = [SMALLEST_FIT, 1];
      for (let step = 0; step < FIT_STEPS; step++) {
        const middle = (low + high) / 2;
        if (fitsAt(middle)) low = middle;
        else high = middle;
      }
      fitsAt(low);
    };
    fit();
    document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, [content]);
  return box;
}

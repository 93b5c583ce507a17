/** Text in a box of fixed size, which must hold any language's words and anybody's name. */

const SMALLEST_PX = 10.5;
const STEP = 0.95;
/** Below this share of its size, text would sooner be laid out another way. */
const CRAMPED = 0.78;
/** The typeface is taller than a tight line, by about this much of its size. */
const OVERHANG = 0.3;

/**
 * A `ref` that keeps an element's text as large as fits it, up to the size that its style gives. If
 * that is much smaller, the element gets `data-cramped`, for a style that has a roomier layout.
 *
 * What is meant to stick out of it must be `position: fixed` under `[data-measuring]`.
 */
export function fitText(element: HTMLElement | null): (() => void) | undefined {
  if (!element) return;
  const refit = () => fit(element);
  const changes = new MutationObserver(refit);
  // A change of size within the observer's own call would be reported as an error.
  const resizes = new ResizeObserver(() => requestAnimationFrame(refit));
  changes.observe(element, { childList: true, characterData: true, subtree: true });
  resizes.observe(element);
  document.fonts.addEventListener("loadingdone", refit);
  refit();
  return () => {
    changes.disconnect();
    resizes.disconnect();
    document.fonts.removeEventListener("loadingdone", refit);
  };
}

function fit(element: HTMLElement): void {
  element.toggleAttribute("data-measuring", true);
  element.toggleAttribute("data-cramped", false);
  if (!shrink(element, CRAMPED)) {
    element.toggleAttribute("data-cramped", true);
    shrink(element, 0);
  }
  element.toggleAttribute("data-measuring", false);
}

/** Returns whether it fits, at no less than this share of its size. */
function shrink(element: HTMLElement, least: number): boolean {
  element.style.fontSize = "";
  const full = Number.parseFloat(getComputedStyle(element).fontSize);
  // A name is cut short within its own box, and so never overflows the element.
  const boxes = [element, ...element.querySelectorAll(".name")];
  const overflows = (size: number) =>
    element.scrollHeight > element.clientHeight + OVERHANG * size || boxes.some(isTooNarrow);
  for (let size = full; overflows(size); ) {
    size *= STEP;
    if (size < Math.max(least * full, SMALLEST_PX)) return false;
    element.style.fontSize = `${size}px`;
  }
  return true;
}

function isTooNarrow(box: Element): boolean {
  if (box.scrollWidth > box.clientWidth) return true;
  // Those widths are rounded, and a part of a pixel is enough to bring an ellipsis.
  if (getComputedStyle(box).textOverflow !== "ellipsis") return false;
  const text = new Range();
  text.selectNodeContents(box);
  return text.getBoundingClientRect().width > box.getBoundingClientRect().width + 0.01;
}

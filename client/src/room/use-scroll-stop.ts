import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Props for a box that is a stop for Tab only while it overflows, so that keys can scroll it. */
export function useScrollStop() {
  const ref = useRef<HTMLElement>(null);
  const [overflows, setOverflows] = useState(false);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const sizes = new ResizeObserver(() => setOverflows(box.scrollHeight > box.clientHeight));
    for (const element of [box, ...box.children]) sizes.observe(element);
    return () => sizes.disconnect();
  });
  return { ref, tabIndex: overflows ? 0 : undefined };
}

import { useLayoutEffect, useRef } from "preact/hooks";
import { CYCLE_MS } from "../../../generated/wire";

/**
 * Animates an element through `frames` once in each wind-up cycle, starting at `since`. Web
 * Animations use the same time base as input events, so the element shows exactly the hold that a
 * release would report, with no script running on each frame.
 */
export function useCycle<E extends Element>(since: number, frames: Keyframe[]) {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    const animation = element.current?.animate(frames, {
      duration: CYCLE_MS,
      iterations: Infinity,
    });
    if (animation) animation.startTime = since;
    return () => animation?.cancel();
  }, [since]);
  return element;
}

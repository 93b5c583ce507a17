import { useLayoutEffect, useRef } from "preact/hooks";
import { CYCLE_MS } from "../../../generated/wire";

/**
 * Runs `frames` once a cycle, as if from `since`. Animations share the input events' clock, so the
 * meter shows exactly the hold that a release would report, and no script has to keep up with it.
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

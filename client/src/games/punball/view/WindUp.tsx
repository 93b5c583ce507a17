import type { Timing } from "../../../generated/wire";
import { greenShare } from "../rules/gesture";
import { useCycle } from "./use-cycle";

/** Keyframes that make an element visible only during the green. */
function whileGreen(timing: Timing): Keyframe[] {
  const half = greenShare(timing) / 2;
  return [0, 0.5 - half, 0.5 + half, 1].map((offset, index) => ({
    offset,
    opacity: index === 1 ? 1 : 0,
    easing: "step-end",
  }));
}

/**
 * The wind-up, as a bead that circles the unit. The green is at the top, where no thumb hides it.
 */
export function WindUp({ since, timing }: { readonly since: number; readonly timing: Timing }) {
  const bead = useCycle<HTMLDivElement>(since, [{ rotate: "0turn" }, { rotate: "1turn" }]);
  const glow = useCycle<HTMLDivElement>(since, whileGreen(timing));
  const share = greenShare(timing);
  return (
    <div class="wind-up">
      <div ref={glow} class="glow" />
      <svg viewBox="-60 -60 120 120" aria-hidden="true">
        <circle r={48} class="halo" />
        <circle r={48} class="track" />
        <g transform={`rotate(${-90 - 180 * share})`} stroke-dasharray={`${share} 1`}>
          <circle r={48} pathLength={1} class="green-edge" />
          <circle r={48} pathLength={1} class="green" />
        </g>
      </svg>
      <div ref={bead} class="bead" />
    </div>
  );
}

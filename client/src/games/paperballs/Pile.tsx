import type { PaperballsState, Side } from "../../generated/wire";
import { tabulate } from "../../lib/lists";
import { COLOUR_NAMES } from "../../match/names";
import { CrumpledBall } from "../../pencil";
import { ballsLeft } from "./balls";

/** The balls that a side has still to place. */
export function Pile({ state, side }: { readonly state: PaperballsState; readonly side: Side }) {
  const left = ballsLeft(state, side);
  return (
    <svg
      class="pile"
      viewBox="-3.2 -.45 6.4 1"
      role="img"
      aria-label={`${COLOUR_NAMES[side]} has ${left} to place`}
    >
      {tabulate(left, (n) => (
        <g key={n} transform={`translate(${(n - (state.options.size - 1) / 2) * 0.88} 0)`}>
          <CrumpledBall side={side} seed={`pile ${n}`} />
        </g>
      ))}
    </svg>
  );
}

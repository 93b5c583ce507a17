import type { Side } from "../../generated/wire";
import { CrumpledBall } from "../../pencil";

/** The side's kind of ball, so that a name can be matched to it. */
export function Tally({ side }: { readonly side: Side }) {
  return (
    <svg class="sample" viewBox="-.45 -.45 .95 .95" aria-hidden="true">
      <CrumpledBall side={side} seed="sample" />
    </svg>
  );
}

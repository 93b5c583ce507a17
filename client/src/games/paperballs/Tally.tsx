import type { Side } from "../../generated/wire";
import { CrumpledBall } from "../../pencil";

/** A sample of the side's balls, shown beside its name. */
export function Tally({ side }: { readonly side: Side }) {
  return (
    <svg class="sample" viewBox="-.45 -.45 .95 .95" aria-hidden="true">
      <CrumpledBall side={side} seed="sample" />
    </svg>
  );
}

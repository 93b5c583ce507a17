import type { PaperballsState, Side } from "../../generated/wire";
import { m } from "../../messages";
import { ballsLeft } from "./balls";

/** No ball is ever lost, so all there is to tell of a side is how many it has still to place. */
export function Army({ state, side }: { readonly state: PaperballsState; readonly side: Side }) {
  return <p class="small">{m.paperballs.army({ count: ballsLeft(state, side) })}</p>;
}

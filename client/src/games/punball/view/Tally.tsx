import type { PunballState, Side } from "../../../generated/wire";
import { m } from "../../../messages";

export function Tally({ state, side }: { readonly state: PunballState; readonly side: Side }) {
  return <strong>{m.common.number({ value: state.scores[side] })}</strong>;
}

import type { PunballState, Side } from "../../../generated/wire";

export function Tally({ state, side }: { readonly state: PunballState; readonly side: Side }) {
  return <strong>{state.scores[side].toLocaleString("en")}</strong>;
}

import type { PunballState, Side } from "../../../generated/wire";
import { m, rich } from "../../../messages";
import { isSkirmish, pointsLeft } from "../rules/limit";

/** A side's score. In a skirmish it is what the side has left, since that decides at the limit. */
export function Tally({ state, side }: { readonly state: PunballState; readonly side: Side }) {
  const figure = (value: number) => <strong>{m.common.number({ value })}</strong>;
  if (!isSkirmish(state)) return figure(state.scores[side]);
  return (
    <span>{rich(m.punball.army.pointsLeft, { points: figure(pointsLeft(state, side)) })}</span>
  );
}

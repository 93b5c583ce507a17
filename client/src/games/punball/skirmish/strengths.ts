/** The bot's strengths in a skirmish. The server knows each only as the round whose skill it has. */

import { type MapFile, type PunballState, STRENGTHS } from "../../../generated/wire";
import { m } from "../../../messages";
import { openingDeployment } from "../art/armies";
import { pointsLeft } from "../rules/limit";

export type Strength = keyof typeof STRENGTHS;

export const WEAKEST_FIRST = Object.keys(STRENGTHS) as [Strength, ...Strength[]];

/** The winner of a rout has at least this share left of what they began with. */
const ROUT_SHARE = 2 / 3;

export function isStrength(value: unknown): value is Strength {
  return WEAKEST_FIRST.some((strength) => strength === value);
}

export function strengthName(strength: Strength): string {
  return m.punball.strength[strength]();
}

/** The strongest that is no stronger than the bot of this round. */
export function strengthAt(round: number): Strength | undefined {
  return WEAKEST_FIRST.findLast((strength) => STRENGTHS[strength] <= round);
}

export function strengthAbove(round: number): Strength | undefined {
  return WEAKEST_FIRST.find((strength) => STRENGTHS[strength] > round);
}

/** Whether side 0 has won by force, and lost little on the way. */
export function isRout(state: PunballState, map: MapFile): boolean {
  const { winner, reason } = state.result ?? {};
  if (winner !== 0 || (reason !== "base" && reason !== "army")) return false;
  const opening = pointsLeft({ ...state, ...openingDeployment(map) }, 0);
  return pointsLeft(state, 0) >= ROUT_SHARE * opening;
}

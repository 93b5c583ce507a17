/** A round with a turn limit: how long it has left, and who would win it if it ended now. */

import {
  BASE_HIT_POINTS,
  BASE_HITS,
  KINDS,
  type PunballState,
  type Side,
} from "../../../generated/wire";

/** A player is warned when they have this many turns left. */
const WARNING_TURNS = 5;

type Forces = Pick<PunballState, "units" | "bases" | "base_hits">;

/** How many hits fell a base, in a state or on a map. */
export function baseHits({ base_hits = BASE_HITS }: { readonly base_hits?: number }): number {
  return base_hits;
}

/** The points for all that a side has left: its units, and the hits that its base can still take. */
export function pointsLeft(forces: Forces, side: Side): number {
  const army = Object.values(forces.units)
    .filter((unit) => unit.side === side)
    .reduce((sum, { kind }) => sum + KINDS[kind].points, 0);
  return army + BASE_HIT_POINTS * (baseHits(forces) - forces.bases[side]);
}

/** Whether two sides play to a turn limit, be it on one of the eight sheets or on a player's own. */
export function isSkirmish({ mode, turn_limit }: PunballState): boolean {
  return mode !== "solo" && turn_limit !== undefined;
}

/** The turns that the side to move still has, this one included. Undefined without a limit. */
export function turnsLeft({ mode, turns = 0, turn_limit }: PunballState): number | undefined {
  if (turn_limit === undefined) return undefined;
  // The rules count both sides' turns, and a player counts their own.
  return Math.ceil((turn_limit - turns) / (mode === "solo" ? 1 : 2));
}

export function isNearLimit(state: PunballState): boolean {
  const left = turnsLeft(state) ?? Infinity;
  return state.status === "playing" && isSkirmish(state) && left <= WARNING_TURNS;
}

export interface Lead {
  readonly side: Side;
  /** It has more left, or as much and has pressed nearer to the other's base. */
  readonly by: "left" | "pressure";
}

/** Who wins if the limit comes now. Undefined for a draw. */
export function leadOf(state: PunballState): Lead | undefined {
  const [blue, red] = state.pressure ?? [0, 0];
  const left = pointsLeft(state, 0) - pointsLeft(state, 1);
  const lead = left || blue - red;
  return lead ? { side: lead > 0 ? 0 : 1, by: left ? "left" : "pressure" } : undefined;
}

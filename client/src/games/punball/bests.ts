/** The player's personal bests, which only this browser keeps. */

import { type PunballState, STRENGTHS } from "../../generated/wire";
import { Collection } from "../../storage/collection";
import { storedSignal } from "../../storage/stored-signal";
import { isSkirmishSheet } from "./map-names";
import { isStrength, type Strength, strengthAt } from "./skirmish/strengths";

export interface BestRun {
  readonly score: number;
  readonly round: number;
}

export interface SkirmishWin {
  readonly map: string;
  readonly strength: Strength;
  /** The player's own turns. */
  readonly turns: number;
}

function isBestRun(value: unknown): value is BestRun {
  const { score, round } = (value ?? {}) as Partial<BestRun>;
  return Number.isInteger(score) && Number.isInteger(round);
}

function isSkirmishWin(value: unknown): value is SkirmishWin {
  const { map = "", strength, turns } = (value ?? {}) as Partial<SkirmishWin>;
  return isSkirmishSheet(map) && isStrength(strength) && Number.isInteger(turns);
}

/** The ranked run with the highest score. */
export const bestRun = storedSignal<BestRun | undefined>("bestRun", undefined, isBestRun);

/** The best win against the bot on each of the skirmish sheets, by the sheet's id. */
export const skirmishWins = new Collection("skirmishWin", isSkirmishWin);

/** Call at the end of each of the player's rounds against the bot. */
export function recordRun({ run, scores: [score], round }: PunballState): void {
  if (run && score > (bestRun.value?.score ?? 0)) bestRun.value = { score, round };
}

/** The player's win over the bot on one of the skirmish sheets, if this state is one. */
export function skirmishWinOf(state: PunballState): SkirmishWin | undefined {
  const { mode, result, options, turns = 0 } = state;
  const strength = strengthAt(options.round);
  if (mode !== "bot" || result?.winner !== 0 || !strength) return undefined;
  const { map } = options;
  return isSkirmishSheet(map) ? { map, strength, turns: Math.ceil(turns / 2) } : undefined;
}

/** Sorts the win over the stronger bot first, and then the quicker one. */
export function betterFirst(a: SkirmishWin, b: SkirmishWin): number {
  return STRENGTHS[b.strength] - STRENGTHS[a.strength] || a.turns - b.turns;
}

export function recordSkirmish(win: SkirmishWin): void {
  skirmishWins.update(win.map, (best) => (best && betterFirst(best, win) <= 0 ? best : win));
}

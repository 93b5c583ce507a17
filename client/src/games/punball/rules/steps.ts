/** What happened in a step, read from its events and its two states. */

import type { MapFile, PunballState, Side, Stroke, Unit, Verb } from "../../../generated/wire";
import { BASE_HIT_POINTS, BASE_RADIUS, KINDS } from "../../../generated/wire";
import type { Point } from "../../../geometry/points";
import type { Step } from "../../../match/match";
import { passengersOf } from "./units";

export function strokeOf(step: Step<PunballState>): Stroke | undefined {
  return step.events.find((event): event is Stroke => event.e === "stroke");
}

/** The unit that a step carried somewhere: along its streak, or into a boat. */
export function travellerOf({ before, after }: Step<PunballState>): string | undefined {
  // Alone, the turn never passes to the other side, and only the count shows that one has ended.
  if (before.turn === after.turn && before.turns === after.turns) return undefined;
  const boards = (id: string) => after.units[id]?.aboard !== before.units[id]?.aboard;
  return before.streak?.unit ?? Object.keys(after.units).find(boards);
}

/** A unit to select, and the verb to choose for it, if one is plainly next. */
export interface Choice {
  readonly id: string;
  readonly verb?: Verb;
}

/**
 * "The same unit again": the one that a side used last, if it is still there. One that struck is
 * ready to strike. One that moved may do either, and one that boarded has handed over to its boat.
 */
export function sameAgain(
  steps: readonly Step<PunballState>[],
  { units }: PunballState,
  side: Side,
): Choice | undefined {
  const actorOf = (step: Step<PunballState>) => strokeOf(step)?.unit ?? travellerOf(step);
  const step = steps.findLast((step) => step.before.turn === side && actorOf(step));
  const actor = (step && actorOf(step)) ?? "";
  const unit = units[actor];
  if (!step || !unit) return undefined;
  if (strokeOf(step)?.do === "strike") return { id: actor, verb: "strike" };
  const onlyMoves = unit.kind === "boat" && !passengersOf(units, actor).length;
  return { id: unit.aboard ?? actor, verb: onlyMoves ? "move" : undefined };
}

/** The unit that a step's strike destroyed, as it was before. */
export function victimOf(step: Step<PunballState>): Unit | undefined {
  const hit = strokeOf(step)?.hit;
  return hit?.what === "unit" ? step.before.units[hit.id ?? ""] : undefined;
}

export interface Damage {
  readonly at: Point;
  /** The size of the scribble that marks it. */
  readonly radius: number;
  /** 0 when the player hit their own side. */
  readonly points: number;
}

/** The unit or base that a step's strike harmed, and the points for that. */
export function damageOf(step: Step<PunballState>, map: MapFile): Damage | undefined {
  const { before, after } = step;
  const [hit, victim] = [strokeOf(step)?.hit, victimOf(step)];
  // The rise in the score is not the points for the hit: it may include the bonus for winning.
  const scored = after.scores[before.turn] > before.scores[before.turn];
  if (victim) {
    const { radius, points } = KINDS[victim.kind];
    return { at: victim.at, radius, points: scored ? points : 0 };
  }
  if (hit?.what !== "base") return undefined;
  const at = map.bases[hit.id ? 1 : 0];
  return { at, radius: BASE_RADIUS / 2, points: scored ? BASE_HIT_POINTS : 0 };
}

/** The sentences that describe a game of Punball. */

import { BASE_HITS, type PunballState, QUIET_TURNS } from "../../generated/wire";
import { distance, type Point } from "../../geometry/points";
import type { OwnReason } from "../../match/game-module";
import type { Step } from "../../match/match";
import { strokeOf, travellerOf, victimOf } from "./rules/steps";

/** From this many quiet turns on, the caption counts down to the end of the round. */
const QUIET_WARNING = QUIET_TURNS - 30;

export function caption({ mode, round, run, options, quiet, status }: PunballState): string {
  if (status === "playing" && quiet >= QUIET_WARNING) return `${QUIET_TURNS - quiet} turns left`;
  if (mode === "bot") return run ? `Round ${round}` : `Practice, round ${round}`;
  if (options.map === "custom") return "Own map";
  return options.map.replaceAll("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
}

export function explain(reason: OwnReason<PunballState>, loser: string): string {
  switch (reason) {
    case "base":
      return `${loser}’s base fell.`;
    case "army":
      return `${loser} has nothing left to fire.`;
    case "quiet":
      return `Nothing was hit for ${QUIET_TURNS} turns, so what was left was counted.`;
  }
}

export function placeName([x, y]: Point): string {
  return `${x.toFixed(1)} across, ${y.toFixed(1)} down`;
}

export function describe(step: Step<PunballState>, names: readonly [string, string]): string {
  const { before, after } = step;
  const stroke = strokeOf(step);
  const id = stroke?.unit ?? travellerOf(step) ?? "";
  const [was, now] = [before.units[id], after.units[id]];
  if (!was || !now) return "";
  const who = `${names[was.side]}’s ${was.kind} ${id}`;
  if (stroke?.do === "strike") return `${who} fires, ${stroke.grade}, and ${outcome(step, names)}.`;
  if (stroke) return `${who} draws a streak, ${stroke.grade}.`;
  if (now.aboard && !was.aboard) return `${who} boards boat ${now.aboard}.`;
  const far = distance(was.at, now.at);
  return far
    ? `${who} moves ${far.toFixed(1)} squares, to ${placeName(now.at)}.`
    : `${who} stays put.`;
}

function outcome(step: Step<PunballState>, names: readonly [string, string]): string {
  const hit = strokeOf(step)?.hit;
  const victim = victimOf(step);
  if (hit && victim) {
    return `destroys ${names[victim.side]}’s ${victim.kind} ${hit.id}`;
  }
  if (hit?.what === "base") {
    const side = hit.id ? 1 : 0;
    return `hits ${names[side]}’s base, which has taken ${step.after.bases[side]} of ${BASE_HITS}`;
  }
  return hit ? `is stopped by ${hit.what === "boat" ? "a boat" : "cover"}` : "misses";
}

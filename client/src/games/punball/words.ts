/** The battle in words. */

import {
  BASE_HITS,
  type Point,
  type PunballState,
  QUIET_TURNS,
  type Stroke,
} from "../../generated/wire";
import type { Step } from "../../match/game-module";
import { distance } from "./vector";

/** The count of quiet turns is shown once it matters. */
const QUIET_WARNING = QUIET_TURNS - 30;

export function caption({ mode, round, run, options, quiet, status }: PunballState): string {
  if (status === "playing" && quiet >= QUIET_WARNING) return `${QUIET_TURNS - quiet} turns left`;
  if (mode === "bot") return run ? `Round ${round}` : `Practice, round ${round}`;
  if (options.map === "custom") return "Own map";
  return options.map.replaceAll("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
}

export function explain(reason: string, loser: string): string {
  if (reason === "base") return `${loser}’s base fell.`;
  if (reason === "army") return `${loser} has nothing left to fire.`;
  return `Nothing was hit for ${QUIET_TURNS} turns, so what was left was counted.`;
}

export function placeName([x, y]: Point): string {
  return `${x.toFixed(1)} across, ${y.toFixed(1)} down`;
}

export function strokeOf(step: Step<PunballState>): Stroke | undefined {
  return step.events.find((event): event is Stroke => event.e === "stroke");
}

/** The unit that a step carried somewhere: along its streak, or into a boat. */
export function travellerOf({ before, after }: Step<PunballState>): string | undefined {
  if (before.turn === after.turn) return undefined;
  const boards = (id: string) => after.units[id]?.aboard !== before.units[id]?.aboard;
  return before.streak?.unit ?? Object.keys(after.units).find(boards);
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
  const victim = step.before.units[hit?.id ?? ""];
  if (hit?.what === "unit" && victim) {
    return `destroys ${names[victim.side]}’s ${victim.kind} ${hit.id}`;
  }
  if (hit?.what === "base") {
    const side = hit.id ? 1 : 0;
    return `hits ${names[side]}’s base, which has taken ${step.after.bases[side]} of ${BASE_HITS}`;
  }
  return hit ? `is stopped by ${hit.what === "boat" ? "a boat" : "cover"}` : "misses";
}

/** The words for Punball's sheet, and for what happens on it in a turn. */

import { type Action, DAILY_PREFIX, type MapFile, type PunballState } from "../../generated/wire";
import { distance, type Point } from "../../geometry/points";
import type { Step } from "../../match/match";
import { locale, m } from "../../messages";
import { dailySheetName } from "./daily-names";
import { builtInName, missionName, PRACTICE_SHEET } from "./map-names";
import { baseHits } from "./rules/limit";
import { strokeOf, travellerOf, victimOf } from "./rules/steps";

/** The name in a map's own file, unless the page has it in the player's language. */
export function sheetName({ options }: PunballState, map: MapFile): string {
  if (options.map.startsWith(DAILY_PREFIX)) return dailySheetName(map.name);
  if (map.name === PRACTICE_SHEET) return m.punball.card.practice();
  return builtInName(options.map) ?? missionName(options.map) ?? map.name;
}

export function nameAction(action: Action): string {
  const words = m.punball.action;
  const names: Record<string, () => string> = {
    land: words.land,
    board: words.board,
    bank: words.bank,
    continue: words.continue,
    retire: words.retire,
  };
  return (names[action.do] ?? words.stroke)();
}

/** A measurement with one decimal place, even a zero, so that a changing figure keeps its width. */
export function tenths(value: number): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return value.toLocaleString(locale.value, digits);
}

export function placeName([x, y]: Point): string {
  return m.punball.step.place({ x: tenths(x), y: tenths(y) });
}

/** What the unit that acted in a step did. Each deed has a sentence in `step` and one in `turn`. */
function deedOf(step: Step<PunballState>) {
  const stroke = strokeOf(step);
  const id = stroke?.unit ?? travellerOf(step) ?? "";
  const [was, now] = [step.before.units[id], step.after.units[id]];
  if (!was || !now) return undefined;
  const facts = { id, side: was.side, kind: was.kind };
  if (!stroke) {
    if (now.aboard && !was.aboard) return { ...facts, is: "boards", boat: now.aboard } as const;
    const far = Math.round(10 * distance(was.at, now.at)) / 10;
    return { ...facts, is: far ? "moves" : "stays", far, to: now.at } as const;
  }
  const { grade, hit } = stroke;
  const victim = victimOf(step);
  if (!hit) return { ...facts, grade, is: stroke.do === "move" ? "streak" : "misses" } as const;
  if (victim)
    return { ...facts, grade, is: "destroys", victim: { ...victim, id: `${hit.id}` } } as const;
  if (hit.what === "base")
    return { ...facts, grade, is: "hitsBase", base: hit.id ? 1 : 0 } as const;
  return { ...facts, grade, is: "stopped", what: hit.what } as const;
}

export function describe(step: Step<PunballState>, names: readonly [string, string]): string {
  const [deed, words] = [deedOf(step), m.punball.step];
  if (!deed) return "";
  const actor = words.actor({ ...deed, name: names[deed.side] });
  switch (deed.is) {
    case "destroys": {
      const victim = words.victim({ ...deed.victim, name: names[deed.victim.side] });
      return words.destroys({ ...deed, actor, victim });
    }
    case "hitsBase": {
      const hits = step.after.bases[deed.base];
      return words.hitsBase({
        ...deed,
        actor,
        name: names[deed.base],
        hits,
        most: baseHits(step.after),
      });
    }
    case "moves":
    case "stays":
      return words[deed.is]({ ...deed, actor, place: placeName(deed.to) });
    case "boards":
      return words.boards({ ...deed, actor });
    case "stopped":
      return words.stopped({ ...deed, actor });
    default:
      return words[deed.is]({ ...deed, actor });
  }
}

/** One side's turn in a few words. Its last step says all: a landing tells more than its streak. */
export function summarize(steps: readonly Step<PunballState>[]): string {
  const [deed, words] = [steps.map(deedOf).findLast(Boolean), m.punball.turn];
  if (!deed) return "";
  switch (deed.is) {
    case "destroys": {
      const own = `${deed.victim.side === deed.side}`;
      return words.destroys({ ...deed, victim: deed.victim.kind, own });
    }
    case "hitsBase":
      return words.hitsBase({ ...deed, own: `${deed.base === deed.side}` });
    case "moves":
    case "stays":
      return words[deed.is](deed);
    case "stopped":
      return words.stopped(deed);
    default:
      return words[deed.is](deed);
  }
}

/** What the tray tells the player to do next. */

import { BOARDING_REACH, WADING_REACH } from "../../../generated/wire";
import { keysInUse } from "../../../input";
import { ownSide } from "../../../match/state";
import { m } from "../../../messages";
import { NEAR_A_BOAT } from "../rules/boarding";
import { powerPercent } from "../rules/gesture";
import { farthestGreen, pointAt } from "../rules/landing";
import { isNearLimit, isSkirmish, leadOf, turnsLeft } from "../rules/limit";
import { passengersOf } from "../rules/units";
import type { ViewModel } from "../view-model";

export function advice(model: ViewModel): string {
  const { turnController, keyboardAim, match } = model;
  const [words, keys] = [m.punball.prompt, keysInUse.value];
  const [{ mode, options }, unit, verb] = [
    turnController.state.value,
    turnController.unit.value,
    turnController.verb.value,
  ];
  if (model.canSkip) return keys ? words.skipByKey() : words.skip();
  if (!match.sides.value.length) return words.watching();
  // Alone, or with one side of a shared screen as in practice, there is nobody to wait for.
  const alone = mode === "local" || mode === "solo";
  if (!turnController.hasTurn.value) return alone ? "" : words.waiting();
  if (!turnController.canAct.value) return "";
  if (!unit) {
    if (!keys) return words.pick();
    return turnController.lastUsed.value ? words.pickAgainByKey() : words.pickByKey();
  }
  if (!verb) {
    const named = [
      words.moveKey(),
      turnController.can("strike") && words.strikeKey(),
      turnController.boat.value && words.boardKey(),
    ];
    return [words.choose(unit), ...(keys ? named : [])].filter(Boolean).join(" ");
  }
  const timed = `${options.timing !== "off"}`;
  if (!keys) return words.pull({ verb, timed });
  const [degrees, power] = [keyboardAim.degrees.value, powerPercent(keyboardAim.pull.value)];
  return words.pullByKey({ degrees, power, timed });
}

/** What the player should know about boats before they spend the turn, if anything. */
export function boatHint({ turnController, shores }: ViewModel): string {
  const { unit, selected, verb, state, berths, boat, canAct } = turnController;
  const words = m.punball.hint;
  if (!unit.value || !canAct.value) return "";
  const carries = !verb.value && passengersOf(state.value.units, selected.value ?? "").length > 0;
  if (unit.value.aboard || carries) {
    if (!shores.inReachOf(unit.value.at)) return words.shoreTooFar({ reach: WADING_REACH });
    return verb.value ? words.shoreNear() : "";
  }
  const [nearest] = berths.value;
  if (verb.value || boat.value || !nearest || nearest.far > NEAR_A_BOAT) return "";
  if (nearest.obstacle === "full") return words.boatFull();
  if (nearest.obstacle === "blocked") return words.boatBlocked();
  // Rounded up, so that a boat that is just too far does not sound near enough.
  return words.boatTooFar({ far: Math.ceil(10 * nearest.far - 1e-6) / 10, reach: BOARDING_REACH });
}

/** On a player's first turn of a skirmish, how it is won. It gives way while a unit is selected. */
export function skirmishGoal({ turnController }: ViewModel): string {
  const { state, hasTurn, selected } = turnController;
  const isFirstTurn = hasTurn.value && (state.value.turns ?? 0) < 2;
  return isSkirmish(state.value) && isFirstTurn && !selected.value ? m.punball.limit.goal() : "";
}

/** In a skirmish's last turns, who would win at the limit. It gives way while a unit is selected. */
export function limitWarning({ turnController, match }: ViewModel): string {
  const state = turnController.state.value;
  if (!isNearLimit(state) || turnController.selected.value) return "";
  const [lead, words] = [leadOf(state), m.punball.limit];
  const countdown = words.countdown({ turns: turnsLeft(state) ?? 0 });
  if (!lead) return `${countdown} ${words.level()}`;
  const who = lead.side === ownSide(match.sides.value) ? "you" : lead.side ? "red" : "blue";
  return `${countdown} ${words[lead.by]({ who })}`;
}

export function landingAdvice({ turnController, shores }: ViewModel): string {
  const [words, streak] = [m.punball.landing, turnController.streak.value];
  if (!streak) return "";
  if (!farthestGreen(streak)) return words.nowhere();
  if (passengersOf(turnController.state.value.units, streak.unit).length) {
    const near = shores.inReachOf(pointAt(streak, turnController.landing.value));
    return near ? words.shoreNear() : words.shoreTooFar();
  }
  return keysInUse.value ? words.adviceByKey() : words.advice();
}

/** What each key means in Punball. */

import { distance, dot, minus, type Point, quarterTurned } from "../../../geometry/points";
import type { Hold, Key } from "../../../input";
import { minBy } from "../../../lib/lists";
import { ARROW_DIRECTIONS } from "../../../ui";
import { nextGreen } from "../rules/landing";
import type { ViewModel } from "../view-model";
import type { TurnController } from "./turn-controller";

export const COARSE_DEGREES = 3;
export const FINE_DEGREES = 0.25;

const SIGNS: Readonly<Record<string, number>> = { "+": 1, "=": 1, "-": -1, _: -1, "−": -1 };
/** In squares along the streak. */
const GHOST_STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 0.1,
  ArrowUp: 0.1,
  ArrowLeft: -0.1,
  ArrowDown: -0.1,
  PageUp: 1,
  PageDown: -1,
};

/** The keys that only move the camera. Returns whether this was one. */
export function pressViewKey({ cameraController }: ViewModel, { name }: Key): boolean {
  const sign = SIGNS[name];
  if (sign) cameraController.zoomStep(sign);
  else if (name === "w") cameraController.showWhole();
  else return false;
  return true;
}

/** The keys that play a turn. Returns whether this was one. */
export function pressPlayKey(model: ViewModel, key: Key): boolean {
  const { turnController, cameraController, keyboardAim } = model;
  const command = commandFor(model, key.name);
  const [arrow, sign] = [ARROW_DIRECTIONS[key.name], SIGNS[key.name]];
  const aiming = turnController.verb.value && turnController.canAct.value;
  if (command) {
    if (!key.repeat) command();
  } else if (turnController.streak.value) return stepGhost(turnController, key.name);
  else if (aiming && sign) keyboardAim.stepPower(sign);
  else if (!arrow) return false;
  else if (aiming) {
    keyboardAim.turn((arrow[0] - arrow[1]) * (key.shift ? FINE_DEGREES : COARSE_DEGREES));
  } else selectTowards(turnController, quarterTurned(arrow, -cameraController.quarterTurns.value));
  return true;
}

function commandFor(model: ViewModel, name: string): (() => void) | undefined {
  const { turnController, animator } = model;
  const commands: Record<string, () => void> = {
    Escape: () => (model.canSkip ? animator.playback.skip() : turnController.back()),
    Enter: () => turnController.land(),
    a: () => turnController.again(),
    b: () => turnController.board(),
    m: () => turnController.choose("move"),
    s: () => turnController.choose("strike"),
    u: () => model.openRoster(),
  };
  return commands[name];
}

/** Space holds the wind-up. */
export function holdWindUp({ turnController, keyboardAim }: ViewModel, time: number) {
  const hold: Hold = {
    finish: (lifted) => turnController.release(keyboardAim.pull.value, lifted),
    cancel: () => turnController.cancel(),
  };
  return turnController.press(time, keyboardAim.pull.value) ? hold : undefined;
}

/** Moves the ghost along its streak. Returns whether this key is one that does. */
export function stepGhost(turnController: TurnController, name: string): boolean {
  const [step, streak, from] = [
    GHOST_STEPS[name],
    turnController.streak.value,
    turnController.landing.value,
  ];
  if (!step || !streak) return false;
  turnController.placeGhost(nextGreen(streak, from, from + step));
  return true;
}

/** Select the next unit in a direction. With none selected, take the farthest that way. */
function selectTowards(turnController: TurnController, direction: Point): void {
  const { units, turn } = turnController.state.value;
  const from = turnController.unit.value?.at;
  const own = Object.entries(units).filter(([, unit]) => unit.side === turn && !unit.aboard);
  const ahead = (at: Point) => dot(from ? minus(at, from) : at, direction);
  const next = from
    ? minBy(
        own.filter(([, { at }]) => ahead(at) > 0),
        ([, { at }]) => distance(at, from) ** 2 / ahead(at),
      )
    : minBy(own, ([, { at }]) => -ahead(at));
  if (next) turnController.select(next[0]);
}

/** What taps and drags on the stage mean in Punball. */

import { KINDS } from "../../../generated/wire";
import { distance, minus, ORIGIN, type Point } from "../../../geometry/points";
import type { Contact, Drag, PointerHandlers } from "../../../input";
import { minBy } from "../../../lib/lists";
import { m } from "../../../messages";
import { toSheet, toStage } from "../camera/camera";
import { tooShort } from "../rules/gesture";
import { distanceAlong, pointAt } from "../rules/landing";
import type { ViewModel } from "../view-model";
import { intendedPoint, type Sample, withSample } from "./thumb-slip";

/** A tap this near a unit's edge selects it, however small it is drawn. */
const TAP_REACH_PX = 30;

export function pointerHandlers(model: ViewModel): PointerHandlers {
  const { turnController, cameraController, animator } = model;
  return {
    controls: "button",
    // A tap that skips an animation changes this, and so does nothing else.
    scene: () => turnController.canAct.value && turnController.position.value,
    press(contact) {
      if (model.canSkip) animator.playback.skip();
      return beginPull(model, contact) ?? grabGhost(model, contact.at);
    },
    tap: (at) => tap(model, at),
    pan: (by) => cameraController.pan(by),
    zoom: (factor, about) => cameraController.zoom(factor, about),
  };
}

function beginPull({ turnController }: ViewModel, press: Contact): Drag | undefined {
  if (!turnController.press(press.time, ORIGIN, press.at)) return undefined;
  let trail: Sample[] = [press];
  // A key can end this pull, and Space begin another, while the pointer is still down.
  const isLive = () => turnController.pull.value?.origin === press.at;
  return {
    immediate: true,
    move(to) {
      trail = withSample(trail, to);
      if (isLive()) turnController.aim(minus(to.at, press.at));
    },
    finish(lift) {
      const mayHaveSlipped = lift.device === "touch" && !tooShort(minus(lift.at, press.at));
      const end = mayHaveSlipped ? intendedPoint(trail, lift) : lift.at;
      if (isLive()) turnController.release(minus(end, press.at), lift.time);
    },
    cancel: () => turnController.cancel(),
  };
}

function grabGhost(model: ViewModel, at: Point): Drag | undefined {
  const { turnController, cameraController } = model;
  const [streak, before] = [turnController.streak.value, turnController.landing.value];
  const ghost = streak && toStage(cameraController.camera.value, pointAt(streak, before));
  if (!ghost || distance(ghost, at) >= TAP_REACH_PX) return undefined;
  return {
    move: (to) => moveGhost(model, to.at),
    finish() {},
    cancel() {
      if (turnController.streak.value === streak) turnController.placeGhost(before);
    },
  };
}

function moveGhost({ turnController, cameraController }: ViewModel, to: Point): void {
  const streak = turnController.streak.value;
  if (!streak) return;
  turnController.placeGhost(distanceAlong(streak, toSheet(cameraController.camera.value, to)));
}

function tap(model: ViewModel, at: Point): void {
  const { turnController, cameraController } = model;
  if (!turnController.canAct.value) return;
  if (turnController.streak.value) {
    moveGhost(model, at);
    return;
  }
  const { units, turn } = turnController.state.value;
  const camera = cameraController.camera.value;
  const near = Object.entries(units)
    .map(([id, unit]) => ({ id, ...unit, gap: distance(toStage(camera, unit.at), at) }))
    .filter(
      ({ aboard, kind, gap }) => !aboard && gap < TAP_REACH_PX + KINDS[kind].radius * camera.scale,
    );
  const own = near.filter(({ side }) => side === turn);
  turnController.select(minBy(own, ({ gap }) => gap)?.id);
  if (near.length && !own.length) turnController.notify(m.punball.note.otherSides());
}

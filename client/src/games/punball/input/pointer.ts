/** Connects touch and mouse events on the stage to the turn and the camera. */

import { KINDS } from "../../../generated/wire";
import { distance, ORIGIN, type Point } from "../../../geometry/points";
import { minBy } from "../../../lib/lists";
import { toSheet, toStage } from "../camera/camera";
import { distanceAlong, nearestGreen, pointAt } from "../rules/landing";
import type { ViewModel } from "../view-model";
import { type Contact, type DragRole, GestureRecognizer } from "./gesture-recognizer";

/** A tap this near a unit's edge selects it, however small it is drawn. */
const TAP_REACH_PX = 30;
const WHEEL_ZOOM = 0.0015;
const WHEEL_LINE_PX = 32;

export function listenToPointers(stage: HTMLElement, model: ViewModel, signal: AbortSignal): void {
  const { turnController, cameraController, animator } = model;
  const recognizer = new GestureRecognizer({
    tap: (at) => tap(model, at),
    drag: (to) => moveGhost(model, to),
    pan: (by) => cameraController.pan(by),
    zoom: (factor, about) => cameraController.zoom(factor, about),
    press: (at, time) => turnController.press(time, ORIGIN, at),
    pull: (by) => turnController.aim(by),
    release: (by, time) => turnController.release(by, time),
    cancel: () => turnController.cancel(),
  });

  let box = stage.getBoundingClientRect();
  const onStage = ({ clientX, clientY }: MouseEvent): Point => [
    clientX - box.left - box.width / 2,
    clientY - box.top - box.height / 2,
  ];
  const contact = (event: PointerEvent): Contact => ({
    id: event.pointerId,
    at: onStage(event),
    time: event.timeStamp,
    finger: event.pointerType === "touch",
  });

  function down(event: PointerEvent): void {
    if (event.isPrimary) recognizer.reset();
    if (isOnButton(event) || !stage.contains(event.target as Node) || event.button !== 0) {
      recognizer.interrupt();
      return;
    }
    box = stage.getBoundingClientRect();
    stage.setPointerCapture(event.pointerId);
    model.keyboard.inUse.value = false;
    if (!turnController.hasTurn.value) animator.playback.skip();
    recognizer.down(contact(event), roleAt(model, onStage(event)));
  }

  function move(event: PointerEvent): void {
    // A second mouse button is pressed during a pull: the browser reports that as a move.
    if (event.buttons > 1 && event.pointerType === "mouse") recognizer.interrupt();
    recognizer.move(contact(event));
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    box = stage.getBoundingClientRect();
    // A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE_PX : event.ctrlKey ? 6 : 1);
    cameraController.zoom(Math.exp(-pixels * WHEEL_ZOOM), onStage(event));
  }

  const options = { signal, passive: false };
  addEventListener("pointerdown", down, options);
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", (event) => recognizer.up(contact(event)), options);
  for (const type of ["pointercancel", "blur", "visibilitychange"]) {
    addEventListener(type, () => recognizer.reset(), options);
  }
  stage.addEventListener("wheel", wheel, options);
  // `touch-action` does not stop the long-press menu, or Safari's magnifier and page zoom.
  for (const type of ["contextmenu", "touchstart", "gesturestart", "selectstart", "dragstart"]) {
    const refuse = (event: Event) => {
      if (event.cancelable && !isOnButton(event)) event.preventDefault();
    };
    stage.addEventListener(type, refuse, options);
  }
}

function isOnButton({ target }: Event): boolean {
  return target instanceof Element && !!target.closest("button");
}

function roleAt({ turnController, cameraController }: ViewModel, at: Point): DragRole {
  const streak = turnController.streak.value;
  if (turnController.verb.value && turnController.canAct.value) return "pull";
  const ghost =
    streak && toStage(cameraController.camera.value, pointAt(streak, turnController.landing.value));
  return ghost && distance(ghost, at) < TAP_REACH_PX ? "drag" : "pan";
}

function moveGhost({ turnController, cameraController }: ViewModel, to: Point): void {
  const streak = turnController.streak.value;
  if (!streak || !turnController.canAct.value) return;
  const wanted = distanceAlong(streak, toSheet(cameraController.camera.value, to));
  turnController.landing.value = nearestGreen(streak, wanted);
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
  if (near.length && !own.length)
    turnController.notify("That is the other side’s. Tap one of your own.");
}

/** What fingers and the mouse do on the stage. */

import { KINDS, type Point } from "../../../generated/wire";
import { toSheet, toStage } from "../camera/camera";
import { distanceAlong, nearestGreen, pointAt } from "../rules/landing";
import { distance, nearest, ORIGIN } from "../vector";
import type { Battle } from "../view-model";
import { type Contact, Pointers, type Role } from "./gesture-recognizer";

/** A tap this near a unit is on it, however small it is drawn. */
const REACH_PX = 30;
const WHEEL_ZOOM = 0.0015;
const LINE_PX = 32;

export function listenToPointers(stage: HTMLElement, battle: Battle, signal: AbortSignal): void {
  const { controls, rig, show } = battle;
  const pointers = new Pointers({
    tap: (at) => tap(battle, at),
    drag: (to) => moveGhost(battle, to),
    pan: (by) => rig.pan(by),
    zoom: (factor, about) => rig.zoom(factor, about),
    press: (at, time) => controls.press(time, ORIGIN, at),
    pull: (by) => controls.aim(by),
    release: (by, time) => controls.release(by, time),
    cancel: () => controls.cancel(),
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
    const onControl = event.target instanceof Element && event.target.closest("button");
    if (event.isPrimary) pointers.reset();
    if (onControl || !stage.contains(event.target as Node) || event.button !== 0) {
      pointers.interrupt();
      return;
    }
    box = stage.getBoundingClientRect();
    stage.setPointerCapture(event.pointerId);
    battle.keyboard.inUse.value = false;
    if (!controls.hasTurn.value) show.playback.skip();
    pointers.down(contact(event), roleAt(battle, onStage(event)));
  }

  function move(event: PointerEvent): void {
    // A second mouse button is pressed during a pull: the browser reports that as a move.
    if (event.buttons > 1 && event.pointerType === "mouse") pointers.interrupt();
    pointers.move(contact(event));
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    box = stage.getBoundingClientRect();
    // A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? LINE_PX : event.ctrlKey ? 6 : 1);
    rig.zoom(Math.exp(-pixels * WHEEL_ZOOM), onStage(event));
  }

  const options = { signal, passive: false };
  addEventListener("pointerdown", down, options);
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", (event) => pointers.up(contact(event)), options);
  for (const type of ["pointercancel", "blur", "visibilitychange"]) {
    addEventListener(type, () => pointers.reset(), options);
  }
  stage.addEventListener("wheel", wheel, options);
  // `touch-action` alone leaves the long press's menu, and Safari's magnifier and page zoom.
  for (const type of ["contextmenu", "touchstart", "gesturestart", "selectstart", "dragstart"]) {
    const refuse = (event: Event) => {
      const onControl = event.target instanceof Element && event.target.closest("button");
      if (event.cancelable && !onControl) event.preventDefault();
    };
    stage.addEventListener(type, refuse, options);
  }
}

function roleAt({ controls, rig }: Battle, at: Point): Role {
  const streak = controls.streak.value;
  if (controls.verb.value && controls.free.value) return "pull";
  const ghost = streak && toStage(rig.camera.value, pointAt(streak, controls.landing.value));
  return ghost && distance(ghost, at) < REACH_PX ? "drag" : "pan";
}

function moveGhost({ controls, rig }: Battle, to: Point): void {
  const streak = controls.streak.value;
  if (!streak || !controls.free.value) return;
  const wanted = distanceAlong(streak, toSheet(rig.camera.value, to));
  controls.landing.value = nearestGreen(streak, wanted);
}

function tap(battle: Battle, at: Point): void {
  const { controls, rig } = battle;
  if (!controls.free.value) return;
  if (controls.streak.value) {
    moveGhost(battle, at);
    return;
  }
  const { units, turn } = controls.state.value;
  const camera = rig.camera.value;
  const near = Object.entries(units)
    .map(([id, unit]) => ({ id, ...unit, gap: distance(toStage(camera, unit.at), at) }))
    .filter(
      ({ aboard, kind, gap }) => !aboard && gap < REACH_PX + KINDS[kind].radius * camera.scale,
    );
  const own = near.filter(({ side }) => side === turn);
  controls.select(nearest(own, ({ gap }) => gap)?.id);
  if (near.length && !own.length) controls.tell("That is the other side’s. Tap one of your own.");
}

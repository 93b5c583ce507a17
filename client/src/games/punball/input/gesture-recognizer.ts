/** Reads taps, drags, pinches and pulls out of raw pointer events. */

import { between, distance, minus, type Point, scaled } from "../../../geometry/points";
import { tooShort } from "../rules/gesture";
import { intendedPoint, type Sample, withSample } from "./thumb-slip";

/** What a single pointer does when it moves: pan the camera, drag the ghost, or pull. */
export type DragRole = "pan" | "drag" | "pull";

export interface Contact extends Sample {
  readonly id: number;
  readonly finger: boolean;
}

export interface GestureHandlers {
  tap(at: Point): void;
  drag(to: Point): void;
  pan(by: Point): void;
  zoom(factor: number, about: Point): void;
  press(at: Point, time: number): void;
  pull(pull: Point): void;
  release(pull: Point, time: number): void;
  cancel(): void;
}

/** A pointer that moves less than this between down and up is a tap. */
const TAP_SLOP_PX = { finger: 10, mouse: 4 };

interface SinglePointer {
  readonly role: DragRole;
  readonly origin: Point;
  trail: readonly Sample[];
  strayed: boolean;
}

export class GestureRecognizer {
  private readonly lastPoints = new Map<number, Point>();
  /** The first pointer's gesture. A second pointer ends it, and then all only pan and zoom. */
  private single: SinglePointer | undefined;

  constructor(private readonly handlers: GestureHandlers) {}

  get active(): boolean {
    return this.lastPoints.size > 0;
  }

  down(contact: Contact, role: DragRole): void {
    if (this.active) this.interrupt();
    else this.single = { role, origin: contact.at, trail: [contact], strayed: false };
    this.lastPoints.set(contact.id, contact.at);
    if (this.single?.role === "pull") this.handlers.press(contact.at, contact.time);
  }

  move(contact: Contact): void {
    const last = this.lastPoints.get(contact.id);
    if (!last) return;
    if (this.single) this.moveSingle(this.single, last, contact);
    else this.panAndZoom(last, contact);
    this.lastPoints.set(contact.id, contact.at);
  }

  up(contact: Contact): void {
    if (!this.lastPoints.delete(contact.id)) return;
    const { single } = this;
    this.single = undefined;
    if (single?.role === "pull") this.handlers.release(finalPull(single, contact), contact.time);
    else if (single && !single.strayed) this.handlers.tap(single.origin);
  }

  /** Cancels a pull or a tap. Pointers that are still down can go on to pan and zoom. */
  interrupt(): void {
    if (this.single?.role === "pull") this.handlers.cancel();
    this.single = undefined;
  }

  /** Forgets every pointer, for when their `pointerup` will not come or should not count. */
  reset(): void {
    this.interrupt();
    this.lastPoints.clear();
  }

  private moveSingle(single: SinglePointer, last: Point, contact: Contact): void {
    const { at, finger } = contact;
    if (single.role === "pull") {
      single.trail = withSample(single.trail, contact);
      this.handlers.pull(minus(at, single.origin));
      return;
    }
    const from = single.strayed ? last : single.origin;
    single.strayed ||= distance(at, single.origin) > TAP_SLOP_PX[finger ? "finger" : "mouse"];
    if (!single.strayed) return;
    if (single.role === "drag") this.handlers.drag(at);
    else this.handlers.pan(minus(at, from));
  }

  private panAndZoom(last: Point, { id, at }: Contact): void {
    const other = [...this.lastPoints].find(([otherId]) => otherId !== id)?.[1];
    if (!other) {
      this.handlers.pan(minus(at, last));
      return;
    }
    this.handlers.pan(scaled(minus(at, last), 1 / this.lastPoints.size));
    const [before, after] = [distance(last, other), distance(at, other)];
    if (this.lastPoints.size === 2 && before && after) {
      this.handlers.zoom(after / before, between(at, other, 0.5));
    }
  }
}

function finalPull({ origin, trail }: SinglePointer, lift: Contact): Point {
  const pull = minus(lift.at, origin);
  return lift.finger && !tooShort(pull) ? minus(intendedPoint(trail, lift), origin) : pull;
}

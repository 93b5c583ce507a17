/** Reads taps, drags, pinches and pulls out of raw pointer events. */

import type { Point } from "../../../generated/wire";
import { tooShort } from "../rules/gesture";
import { between, distance, minus, times } from "../vector";
import { extended, meantPlace, type Sample } from "./thumb-slip";

/** What a lone pointer does once it moves. */
export type Role = "pan" | "drag" | "pull";

export interface Contact extends Sample {
  readonly id: number;
  readonly finger: boolean;
}

export interface Intents {
  tap(at: Point): void;
  drag(to: Point): void;
  pan(by: Point): void;
  zoom(factor: number, about: Point): void;
  press(at: Point, time: number): void;
  pull(pull: Point): void;
  release(pull: Point, time: number): void;
  cancel(): void;
}

/** A pointer that strays less than this from where it landed is a tap. */
const TAP_SLOP_PX = { finger: 10, mouse: 4 };

interface Lone {
  readonly role: Role;
  readonly origin: Point;
  trail: readonly Sample[];
  strayed: boolean;
}

export class Pointers {
  private readonly places = new Map<number, Point>();
  /** Lasts only while the first pointer has been the only one: after that, all just steer. */
  private lone: Lone | undefined;

  constructor(private readonly intents: Intents) {}

  get active(): boolean {
    return this.places.size > 0;
  }

  down(contact: Contact, role: Role): void {
    if (this.active) this.interrupt();
    else this.lone = { role, origin: contact.at, trail: [contact], strayed: false };
    this.places.set(contact.id, contact.at);
    if (this.lone?.role === "pull") this.intents.press(contact.at, contact.time);
  }

  move(contact: Contact): void {
    const last = this.places.get(contact.id);
    if (!last) return;
    if (this.lone) this.moveLone(this.lone, last, contact);
    else this.steer(last, contact);
    this.places.set(contact.id, contact.at);
  }

  up(contact: Contact): void {
    if (!this.places.delete(contact.id)) return;
    const { lone } = this;
    this.lone = undefined;
    if (lone?.role === "pull") this.intents.release(finalPull(lone, contact), contact.time);
    else if (lone && !lone.strayed) this.intents.tap(lone.origin);
  }

  /** Gives up a pull or a tap. Pointers that are still down may go on to steer. */
  interrupt(): void {
    if (this.lone?.role === "pull") this.intents.cancel();
    this.lone = undefined;
  }

  /** Forgets every pointer: no release will come, or none that should count. */
  reset(): void {
    this.interrupt();
    this.places.clear();
  }

  private moveLone(lone: Lone, last: Point, contact: Contact): void {
    const { at, finger } = contact;
    if (lone.role === "pull") {
      lone.trail = extended(lone.trail, contact);
      this.intents.pull(minus(at, lone.origin));
      return;
    }
    const from = lone.strayed ? last : lone.origin;
    lone.strayed ||= distance(at, lone.origin) > TAP_SLOP_PX[finger ? "finger" : "mouse"];
    if (!lone.strayed) return;
    if (lone.role === "drag") this.intents.drag(at);
    else this.intents.pan(minus(at, from));
  }

  private steer(last: Point, { id, at }: Contact): void {
    const other = [...this.places].find(([otherId]) => otherId !== id)?.[1];
    if (!other) {
      this.intents.pan(minus(at, last));
      return;
    }
    this.intents.pan(times(minus(at, last), 1 / this.places.size));
    const [before, after] = [distance(last, other), distance(at, other)];
    if (this.places.size === 2 && before && after) {
      this.intents.zoom(after / before, between(at, other, 0.5));
    }
  }
}

function finalPull({ origin, trail }: Lone, lift: Contact): Point {
  const pull = minus(lift.at, origin);
  return lift.finger && !tooShort(pull) ? minus(meantPlace(trail, lift), origin) : pull;
}

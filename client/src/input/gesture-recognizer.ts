/** Reads taps, drags and pinches out of pointers. It decides without touching the page. */

import { between, distance, minus, type Point, scaled } from "../geometry/points";

/** A pointer at one moment. `at` is in pixels from the centre of the surface. */
export interface Contact {
  readonly id: number;
  /** A `PointerEvent.pointerType`: "touch", "pen" or "mouse". */
  readonly device: string;
  readonly at: Point;
  readonly time: number;
}

/** What one pointer drags. Once begun, it gets either `finish` or `cancel`, and only once. */
export interface Drag {
  /** It begins at the press. Otherwise it begins when the pointer has gone too far for a tap. */
  readonly immediate?: boolean;
  move(to: Contact): void;
  /** The player let go on purpose. */
  finish(lift: Contact): void;
  cancel(): void;
}

export interface GestureHandlers {
  /**
   * What the player is looking at, such as the state on the screen. A tap or a drag means nothing
   * if this is a different value at its end than at its press.
   */
  scene(): unknown;
  /** Returns what this press would drag. With nothing to drag, it pans. */
  press(contact: Contact): Drag | undefined;
  tap(at: Point): void;
  pan?(by: Point): void;
  zoom?(factor: number, about: Point): void;
  /** How far a pointer may slip, in pixels, and still tap. It can only raise the usual limit. */
  slop?(): number;
}

const TAP_SLOP_PX = { mouse: 4, other: 10 };
/** A pen in range reports many times a second, so one that is silent this long has been put down. */
const PEN_GONE_MS = 1000;

/** The gesture of the one pointer that is down. */
interface Owner {
  readonly press: Contact;
  readonly scene: unknown;
  readonly drag: Drag | undefined;
  readonly secondTap: boolean;
  strayed: boolean;
}

export class GestureRecognizer {
  private readonly pointers = new Map<number, Contact>();
  /** A second pointer ends the owner's gesture, and from then on all only pan and zoom. */
  private owner: Owner | undefined;
  private penSeenAt = -Infinity;

  constructor(private readonly handlers: GestureHandlers) {}

  /** The device of the pointer whose tap or drag is under way, if there is one. */
  get ownerDevice(): string | undefined {
    return this.owner?.press.device;
  }

  get pinching(): boolean {
    return this.pointers.size > 1;
  }

  /** Whether this is the hand that holds a pen, resting on the screen. */
  isPalm({ device, time }: Contact): boolean {
    const penIsDown = [...this.pointers.values()].some((pointer) => pointer.device === "pen");
    return device === "touch" && (penIsDown || time - this.penSeenAt < PEN_GONE_MS);
  }

  down(contact: Contact, secondTap = false): void {
    this.notePen(contact);
    if (this.isPalm(contact)) return;
    if (this.pointers.size) this.interrupt();
    else {
      const scene = this.handlers.scene();
      const drag = this.handlers.press(contact);
      this.owner = { press: contact, scene, drag, secondTap, strayed: false };
    }
    this.pointers.set(contact.id, contact);
  }

  /** Call for pointers that hover, too. */
  move(contact: Contact): void {
    this.notePen(contact);
    const last = this.pointers.get(contact.id);
    if (!last) return;
    this.checkScene();
    if (this.owner) this.moveOwner(this.owner, last.at, contact);
    else this.panAndZoom(last.at, contact);
    this.pointers.set(contact.id, contact);
  }

  up(contact: Contact): void {
    this.notePen(contact);
    if (!this.pointers.delete(contact.id)) return;
    this.checkScene();
    const { owner } = this;
    if (!owner) return;
    const still = !owner.strayed && !this.isBeyondSlop(owner, contact);
    if (still && owner.secondTap) this.interrupt();
    else {
      this.owner = undefined;
      if (hasBegun(owner)) owner.drag?.finish(contact);
      else if (still) this.handlers.tap(owner.press.at);
    }
  }

  /** Cancels the tap or drag. Pointers that are still down can go on to pan and zoom. */
  interrupt(): void {
    const { owner } = this;
    this.owner = undefined;
    if (owner && hasBegun(owner)) owner.drag?.cancel();
  }

  /** Forgets pointers whose lift will not come or should not count. By default, all of them. */
  forget(matches: (pointer: Contact) => boolean = () => true): void {
    for (const pointer of [...this.pointers.values()].filter(matches)) {
      this.interrupt();
      this.pointers.delete(pointer.id);
    }
  }

  /** A palm often lands before its pen comes into range, so a pen also drops earlier touches. */
  private notePen({ device, time }: Contact): void {
    if (device !== "pen") return;
    this.penSeenAt = time;
    this.forget((pointer) => pointer.device === "touch");
  }

  private checkScene(): void {
    if (this.owner && this.owner.scene !== this.handlers.scene()) this.interrupt();
  }

  private isBeyondSlop({ press }: Owner, { at }: Contact): boolean {
    const usual = TAP_SLOP_PX[press.device === "mouse" ? "mouse" : "other"];
    return distance(at, press.at) > Math.max(usual, this.handlers.slop?.() ?? 0);
  }

  private moveOwner(owner: Owner, last: Point, contact: Contact): void {
    const from = owner.strayed ? last : owner.press.at;
    owner.strayed ||= this.isBeyondSlop(owner, contact);
    if (!hasBegun(owner)) return;
    if (owner.drag) owner.drag.move(contact);
    else this.handlers.pan?.(minus(contact.at, from));
  }

  private panAndZoom(last: Point, { id, at }: Contact): void {
    this.handlers.pan?.(scaled(minus(at, last), 1 / this.pointers.size));
    const other = [...this.pointers.values()].find((pointer) => pointer.id !== id)?.at;
    if (!other || this.pointers.size > 2) return;
    const [before, after] = [distance(last, other), distance(at, other)];
    if (before && after) this.handlers.zoom?.(after / before, between(at, other, 0.5));
  }
}

function hasBegun({ drag, strayed }: Owner): boolean {
  return strayed || !!drag?.immediate;
}

/** The whole game on the keys. */

import { computed, signal } from "@preact/signals";
import { FULL_PULL, type Point } from "../../../generated/wire";
import { announce } from "../../../ui/announcer";
import type { Show } from "../animation/step-animator";
import type { Rig } from "../camera/camera-controller";
import { power } from "../rules/gesture";
import { bearing, clamp, distance, dot, heading, minus, modulo, nearest, turned } from "../vector";
import type { Controls } from "./turn-controller";

export const ZOOM_STEP = 1.5;
const TURN_DEGREES = 3;
const FINE_DEGREES = 0.25;
const PULL_STEP = 11;
const ANNOUNCE_AFTER_MS = 400;

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
const SIGNS: Readonly<Record<string, number>> = { "+": 1, "=": 1, "-": -1, _: -1, "−": -1 };

export class Keyboard {
  /** The keys were used more lately than a pointer, so their aim is drawn. */
  readonly inUse = signal(false);
  /** Where the stroke will go, clockwise from the top of the screen. */
  readonly degrees = signal(0);
  readonly pixels = signal<number>(FULL_PULL);
  readonly pull = computed(() => heading(this.degrees.value + 180, this.pixels.value));
  readonly roster = signal(false);

  private spaceIsDown = false;
  private announcing?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly controls: Controls,
    private readonly rig: Rig,
    private readonly show: Show,
  ) {}

  listen(signal: AbortSignal): void {
    const letGo = () => {
      this.spaceIsDown = false;
      this.controls.cancel();
    };
    addEventListener("keydown", (event) => this.down(event), { signal });
    addEventListener("keyup", (event) => this.up(event), { signal });
    for (const type of ["blur", "visibilitychange"]) addEventListener(type, letGo, { signal });
  }

  /** Turn the aim to a direction of the sheet. */
  face(direction: Point): void {
    this.degrees.value = modulo(Math.round(bearing(turned(direction, this.rig.turns.value))), 360);
  }

  private down(event: KeyboardEvent): void {
    const typing = event.target instanceof HTMLInputElement && event.target.type !== "range";
    if (typing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    this.inUse.value = true;
    if (event.key === " " ? this.space(event) : this.obey(event)) event.preventDefault();
  }

  private up(event: KeyboardEvent): void {
    if (event.key !== " " || !this.spaceIsDown) return;
    event.preventDefault();
    this.spaceIsDown = false;
    if (!this.controls.pull.value?.origin) this.controls.release(this.pull.value, event.timeStamp);
  }

  /** Once Space has begun a wind-up, none of its repeats may reach a button. */
  private space(event: KeyboardEvent): boolean {
    if (!event.repeat) {
      this.spaceIsDown = !!this.controls.verb.value;
      this.controls.press(event.timeStamp, this.pull.value);
    }
    return this.spaceIsDown;
  }

  private obey({ key, shiftKey, target }: KeyboardEvent): boolean {
    const { controls } = this;
    const [arrow, sign, aiming] = [ARROWS[key], SIGNS[key], controls.verb.value];
    const commands: Record<string, () => void> = {
      escape: () => (controls.hasTurn.value ? controls.back() : this.show.playback.skip()),
      m: () => controls.choose("move"),
      s: () => controls.choose("strike"),
      b: () => controls.board(),
      w: () => this.rig.showWhole(),
      u: () => {
        this.roster.value = true;
      },
    };
    const command = commands[key.toLowerCase()];
    if (command) command();
    else if (sign && aiming) this.adjust(0, sign * PULL_STEP);
    else if (sign) this.rig.zoomStep(ZOOM_STEP ** sign);
    else if (!arrow || target instanceof HTMLInputElement) return false;
    else if (aiming)
      this.adjust((arrow[0] - arrow[1]) * (shiftKey ? FINE_DEGREES : TURN_DEGREES), 0);
    else this.stepTowards(turned(arrow, -this.rig.turns.value));
    return true;
  }

  private adjust(degrees: number, pixels: number): void {
    this.degrees.value = modulo(this.degrees.value + degrees, 360);
    this.pixels.value = clamp(this.pixels.value + pixels, 2 * PULL_STEP, FULL_PULL);
    if (!this.controls.pull.value?.origin) this.controls.aim(this.pull.value);
    clearTimeout(this.announcing);
    const words = `Bearing ${this.degrees.value}, power ${Math.round(100 * power(this.pull.value))}%`;
    this.announcing = setTimeout(announce, ANNOUNCE_AFTER_MS, words);
  }

  /** Select the next unit in a direction, or at first the one farthest that way. */
  private stepTowards(direction: Point): void {
    const { units, turn } = this.controls.state.value;
    const from = this.controls.unit.value?.at;
    const own = Object.entries(units).filter(([, unit]) => unit.side === turn && !unit.aboard);
    const ahead = (at: Point) => dot(from ? minus(at, from) : at, direction);
    const next = from
      ? nearest(
          own.filter(([, { at }]) => ahead(at) > 0),
          ([, { at }]) => distance(at, from) ** 2 / ahead(at),
        )
      : nearest(own, ([, { at }]) => -ahead(at));
    if (next) this.controls.select(next[0]);
  }
}

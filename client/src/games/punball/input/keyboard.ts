/** Keyboard control of a turn and of the camera. */

import { computed, signal } from "@preact/signals";
import { FULL_PULL } from "../../../generated/wire";
import {
  bearing,
  distance,
  dot,
  fromBearing,
  minus,
  type Point,
  quarterTurned,
} from "../../../geometry/points";
import { minBy } from "../../../lib/lists";
import { clamp, modulo } from "../../../lib/numbers";
import { ARROW_DIRECTIONS, announce } from "../../../ui";
import type { StepAnimator } from "../animation/step-animator";
import type { CameraController } from "../camera/camera-controller";
import { powerPercent } from "../rules/gesture";
import type { TurnController } from "./turn-controller";

export const ZOOM_STEP = 1.5;
const COARSE_DEGREES = 3;
const FINE_DEGREES = 0.25;
const PULL_STEP = 11;
const ANNOUNCE_AFTER_MS = 400;

const SIGNS: Readonly<Record<string, number>> = { "+": 1, "=": 1, "-": -1, _: -1, "−": -1 };

export class KeyboardInput {
  /** A key was used more recently than a pointer, so the keyboard's aim is drawn. */
  readonly inUse = signal(false);
  /** Where the stroke will go, clockwise from the top of the screen. */
  readonly degrees = signal(0);
  readonly pixels = signal<number>(FULL_PULL);
  readonly pull = computed(() => fromBearing(this.degrees.value + 180, this.pixels.value));
  readonly rosterOpen = signal(false);

  private spaceIsDown = false;
  private announceTimeout?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly turnController: TurnController,
    private readonly cameraController: CameraController,
    private readonly animator: StepAnimator,
  ) {}

  listen(signal: AbortSignal): void {
    const letGo = () => {
      this.spaceIsDown = false;
      this.turnController.cancel();
    };
    addEventListener("keydown", (event) => this.down(event), { signal });
    addEventListener("keyup", (event) => this.up(event), { signal });
    for (const type of ["blur", "visibilitychange"]) addEventListener(type, letGo, { signal });
  }

  /** Aim in a direction that is given in the sheet's axes. */
  face(direction: Point): void {
    this.degrees.value = modulo(
      Math.round(bearing(quarterTurned(direction, this.cameraController.quarterTurns.value))),
      360,
    );
  }

  private down(event: KeyboardEvent): void {
    const typing = event.target instanceof HTMLInputElement && event.target.type !== "range";
    if (typing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    this.inUse.value = true;
    if (event.key === " " ? this.handleSpace(event) : this.handleKey(event)) event.preventDefault();
  }

  private up(event: KeyboardEvent): void {
    if (event.key !== " " || !this.spaceIsDown) return;
    event.preventDefault();
    this.spaceIsDown = false;
    if (!this.turnController.pull.value?.origin)
      this.turnController.release(this.pull.value, event.timeStamp);
  }

  /** Returns true while Space holds a wind-up, so that its key repeats press no button. */
  private handleSpace(event: KeyboardEvent): boolean {
    if (!event.repeat) {
      this.spaceIsDown = !!this.turnController.verb.value;
      this.turnController.press(event.timeStamp, this.pull.value);
    }
    return this.spaceIsDown;
  }

  private handleKey({ key, shiftKey, target }: KeyboardEvent): boolean {
    const { turnController } = this;
    const [arrow, sign, aiming] = [ARROW_DIRECTIONS[key], SIGNS[key], turnController.verb.value];
    const commands: Record<string, () => void> = {
      escape: () =>
        turnController.hasTurn.value ? turnController.back() : this.animator.playback.skip(),
      m: () => turnController.choose("move"),
      s: () => turnController.choose("strike"),
      b: () => turnController.board(),
      w: () => this.cameraController.showWhole(),
      u: () => {
        this.rosterOpen.value = true;
      },
    };
    const command = commands[key.toLowerCase()];
    if (command) command();
    else if (sign && aiming) this.adjust(0, sign * PULL_STEP);
    else if (sign) this.cameraController.zoomStep(ZOOM_STEP ** sign);
    else if (!arrow || target instanceof HTMLInputElement) return false;
    else if (aiming)
      this.adjust((arrow[0] - arrow[1]) * (shiftKey ? FINE_DEGREES : COARSE_DEGREES), 0);
    else this.selectTowards(quarterTurned(arrow, -this.cameraController.quarterTurns.value));
    return true;
  }

  private adjust(degrees: number, pixels: number): void {
    this.degrees.value = modulo(this.degrees.value + degrees, 360);
    this.pixels.value = clamp(this.pixels.value + pixels, 2 * PULL_STEP, FULL_PULL);
    if (!this.turnController.pull.value?.origin) this.turnController.aim(this.pull.value);
    clearTimeout(this.announceTimeout);
    const words = `Bearing ${this.degrees.value}, power ${powerPercent(this.pull.value)}%`;
    this.announceTimeout = setTimeout(announce, ANNOUNCE_AFTER_MS, words);
  }

  /** Select the next unit in a direction. With none selected, take the farthest that way. */
  private selectTowards(direction: Point): void {
    const { units, turn } = this.turnController.state.value;
    const from = this.turnController.unit.value?.at;
    const own = Object.entries(units).filter(([, unit]) => unit.side === turn && !unit.aboard);
    const ahead = (at: Point) => dot(from ? minus(at, from) : at, direction);
    const next = from
      ? minBy(
          own.filter(([, { at }]) => ahead(at) > 0),
          ([, { at }]) => distance(at, from) ** 2 / ahead(at),
        )
      : minBy(own, ([, { at }]) => -ahead(at));
    if (next) this.turnController.select(next[0]);
  }
}

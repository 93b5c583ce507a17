/** Animates each step: the camera's move, the wind-up, the stroke, and its result. */

import { signal } from "@preact/signals";
import {
  type MapFile,
  PERFECT_MS,
  type PunballState,
  type Stroke,
  type Unit,
} from "../../../generated/wire";
import type { Point } from "../../../geometry/points";
import type { Match, Step } from "../../../match/match";
import { Playback } from "../../../match/playback";
import { isBot } from "../../../match/state";
import { vibrate } from "../../../sound/audio";
import { play, type Sound } from "../../../sound/sounds";
import { prefersReducedMotion } from "../../../ui";
import { type CameraController, GLIDE_MS, subjectAround } from "../camera/camera-controller";
import { type Damage, damageOf, strokeOf, travellerOf } from "../rules/steps";

const STROKE_MS = 280;
const DAMAGE_MS = 650;
const TRAVEL_MS = 360;
const LINGER_MS = 200;
/** In squares: the margin that the camera shows around a stroke, and the least radius shown. */
const STROKE_MARGIN = 3;
const STROKE_MIN_RADIUS = 8;

/** One phase of a step's animation. It is drawn over the state from before the step. */
export type Scene = { readonly id: string; readonly unit: Unit } & (
  | { readonly is: "wind-up"; readonly stroke: Stroke; readonly since: number }
  | { readonly is: "stroke" | "drawn"; readonly stroke: Stroke; readonly damage?: Damage }
  | { readonly is: "travel" | "arrived"; readonly to: Point }
);

export class StepAnimator {
  readonly playback: Playback<PunballState>;
  readonly scene = signal<Scene | undefined>(undefined);

  constructor(
    match: Match<PunballState>,
    private readonly map: MapFile,
    private readonly cameraController: CameraController,
  ) {
    this.playback = new Playback(match, (step) => this.animate(step));
  }

  private async animate(step: Step<PunballState>): Promise<void> {
    const stroke = strokeOf(step);
    const id = stroke?.unit ?? travellerOf(step) ?? "";
    const [unit, to] = [step.before.units[id], step.after.units[id]?.at];
    if (!unit || !to) return;
    if (stroke) await this.animateStroke(step, stroke, unit);
    else {
      if (!step.own && !step.before.streak) await this.lookAt(unit.at, to);
      await this.showScene({ is: "travel", id, unit, to }, TRAVEL_MS, "slide");
      if (!step.own) await this.showScene({ is: "arrived", id, unit, to }, LINGER_MS);
    }
    this.scene.value = undefined;
  }

  private async animateStroke(step: Step<PunballState>, stroke: Stroke, unit: Unit): Promise<void> {
    const actor = { id: stroke.unit, unit, stroke };
    if (!step.own) {
      const looking = this.lookAt(stroke.from, stroke.to);
      // A person's wind-up was already shown live. The bot sends none, so one is animated.
      if (isBot(step.before, unit.side)) {
        const hold = PERFECT_MS + { early: -150, perfect: 0, late: 150 }[stroke.grade];
        this.scene.value = { ...actor, is: "wind-up", since: performance.now() };
        await looking;
        await this.playback.pause(hold - GLIDE_MS);
      } else await looking;
    }
    await this.showScene({ ...actor, is: "stroke" }, STROKE_MS, "stroke");
    if (stroke.do === "move") return;
    const damage = damageOf(step, this.map);
    if (damage && !this.playback.skipped) vibrate(30);
    const sound = damage ? "scribble" : stroke.hit && "thud";
    await this.showScene(
      { ...actor, is: "drawn", damage },
      damage ? DAMAGE_MS : 2 * LINGER_MS,
      sound,
    );
  }

  private lookAt(from: Point, to: Point): Promise<void> {
    const subject = subjectAround(from, to, STROKE_MARGIN, STROKE_MIN_RADIUS);
    if (!this.playback.skipped) this.cameraController.follow(subject);
    return this.playback.pause(GLIDE_MS);
  }

  private showScene(scene: Scene, ms: number, sound?: Sound): Promise<void> {
    this.scene.value = scene;
    if (sound && !this.playback.skipped) play(sound);
    return this.playback.pause(ms);
  }

  /** How much of the scene is drawn, from 0 to 1. With reduced motion it is always 1. */
  get progress(): number {
    return prefersReducedMotion() ? 1 : this.playback.progress.value;
  }
}

/** How a step is acted out: the camera, the wind-up, the stroke, and what comes of it. */

import { signal } from "@preact/signals";
import {
  BASE_HIT_POINTS,
  BASE_RADIUS,
  KINDS,
  PERFECT_MS,
  type Point,
  type PunballState,
  type Stroke,
  type Unit,
} from "../../../generated/wire";
import type { Match, Step } from "../../../match/game-module";
import { Playback } from "../../../match/playback";
import { vibrate } from "../../../sound/audio";
import { play } from "../../../sound/sounds";
import { prefersReducedMotion } from "../../../ui/reduced-motion";
import type { SheetMap } from "../art";
import { type CameraController, GLIDE_MS } from "../camera/camera-controller";
import { between, distance } from "../vector";
import { strokeOf, travellerOf } from "../words";

const STROKE_MS = 280;
const DAMAGE_MS = 650;
const TRAVEL_MS = 360;
const LINGER_MS = 200;
/** The camera shows this far round a stroke, and never less than the second figure. */
const STROKE_MARGIN = 3;
const STROKE_MIN_RADIUS = 8;

export interface Damage {
  readonly at: Point;
  readonly radius: number;
  readonly points: number;
}

/** What is on the sheet while a step is shown, besides the position before it. */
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
    private readonly map: SheetMap,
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
      // A person's wind-up was seen live. The bot's is acted out here.
      if (step.before.mode === "bot" && unit.side === 1) {
        const hold = PERFECT_MS + { early: -150, perfect: 0, late: 150 }[stroke.grade];
        this.scene.value = { ...actor, is: "wind-up", since: performance.now() };
        await looking;
        await this.playback.pause(hold - GLIDE_MS);
      } else await looking;
    }
    await this.showScene({ ...actor, is: "stroke" }, STROKE_MS, "stroke");
    if (stroke.do === "move") return;
    const damage = this.damage(step, stroke);
    if (damage && !this.playback.skipped) vibrate(30);
    const sound = damage ? "scribble" : stroke.hit && "thud";
    await this.showScene(
      { ...actor, is: "drawn", damage },
      damage ? DAMAGE_MS : 2 * LINGER_MS,
      sound,
    );
  }

  private damage({ before, after }: Step<PunballState>, { hit }: Stroke): Damage | undefined {
    // The score would also hold the bonus for winning.
    const victim = hit?.what === "unit" ? before.units[hit.id ?? ""] : undefined;
    const gain = after.scores[before.turn] - before.scores[before.turn];
    if (victim) {
      const { radius, points } = KINDS[victim.kind];
      return { at: victim.at, radius, points: gain && points };
    }
    if (hit?.what !== "base") return undefined;
    const at = this.map.bases[hit.id ? 1 : 0];
    return { at, radius: BASE_RADIUS / 2, points: gain && BASE_HIT_POINTS };
  }

  private lookAt(from: Point, to: Point): Promise<void> {
    const radius = Math.max(distance(from, to) / 2 + STROKE_MARGIN, STROKE_MIN_RADIUS);
    if (!this.playback.skipped)
      this.cameraController.follow({ centre: between(from, to, 0.5), radius });
    return this.playback.pause(GLIDE_MS);
  }

  private showScene(scene: Scene, ms: number, sound?: Parameters<typeof play>[0]): Promise<void> {
    this.scene.value = scene;
    if (sound && !this.playback.skipped) play(sound);
    return this.playback.pause(ms);
  }

  /** How much of the scene is drawn. With reduced motion, it appears whole and stays as long. */
  get progress(): number {
    return prefersReducedMotion() ? 1 : this.playback.progress.value;
  }
}

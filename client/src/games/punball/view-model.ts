/** Creates the objects behind Punball's view, and points the camera between animations. */

import { computed, effect, untracked } from "@preact/signals";
import type { MapFile, PunballState } from "../../generated/wire";
import { minus, type Point } from "../../geometry/points";
import type { Match } from "../../match/match";
import { otherSide } from "../../match/state";
import { StepAnimator } from "./animation/step-animator";
import { quarterTurnsFor } from "./camera/camera";
import { CameraController, type Subject, subjectAround } from "./camera/camera-controller";
import { KeyboardInput } from "./input/keyboard";
import { TurnController } from "./input/turn-controller";
import { verbOf } from "./rules/gesture";
import { range } from "./rules/units";

/** In squares: the margin that the camera shows around a streak, and the least radius shown. */
const STREAK_MARGIN = 2.5;
const STREAK_MIN_RADIUS = 6.6;

export class ViewModel {
  readonly map: MapFile;
  readonly cameraController: CameraController;
  readonly animator: StepAnimator;
  readonly turnController: TurnController;
  readonly keyboard: KeyboardInput;

  /** The side whose army is at the bottom. With two players on one screen, the side to move. */
  private readonly nearSide = computed(() => {
    const [sides, { turn, status }] = [this.match.sides.value, this.turnController.state.value];
    return sides.length > 1 && status === "playing" ? turn : (sides[0] ?? 0);
  });

  constructor(readonly match: Match<PunballState>) {
    this.map = match.map as MapFile;
    this.cameraController = new CameraController({
      sheet: this.map.size,
      stage: [1, 1],
      quarterTurns: 0,
    });
    this.animator = new StepAnimator(match, this.map, this.cameraController);
    this.turnController = new TurnController(
      match,
      this.map,
      this.animator.playback,
      this.cameraController,
    );
    this.keyboard = new KeyboardInput(this.turnController, this.cameraController, this.animator);
  }

  /** Call with the stage's size, in pixels, whenever it changes. */
  fit(stage: Point): void {
    const { size, bases } = this.map;
    const nearSide = this.nearSide.peek();
    const quarterTurns = quarterTurnsFor(size, stage, {
      bases,
      near: nearSide,
      alone: this.match.sides.peek().length === 1,
    });
    const turned =
      quarterTurns !== this.cameraController.quarterTurns.peek() ||
      this.cameraController.bounds.peek().stage[0] === 1;
    this.cameraController.fit({ sheet: size, stage, quarterTurns });
    if (turned || this.match.sides.peek().length > 1) {
      this.keyboard.face(minus(bases[otherSide(nearSide)], bases[nearSide]));
    }
  }

  /** Runs until the returned function is called. */
  start(): () => void {
    const { playback } = this.animator;
    const remotePull = computed(() => {
      const aiming = this.match.aiming.value;
      return aiming && `${aiming.unit} ${aiming.do}`;
    });
    const activity = computed(() => playback.playing.value || remotePull.value);
    const stops = [
      playback.start(),
      this.turnController.start(),
      this.nearSide.subscribe(() => this.fit(this.cameraController.bounds.peek().stage)),
      effect(() => {
        if (activity.value !== true) untracked(() => this.refocus());
      }),
      () => this.cameraController.stop(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Point the camera at a streak or another player's pull, or else at the player's own view. */
  private refocus(): void {
    if (this.turnController.selected.value) return;
    const subject = this.currentSubject();
    if (subject) this.cameraController.follow(subject);
    else this.cameraController.look();
  }

  private currentSubject(): Subject | undefined {
    const { streak, units } = this.turnController.state.value;
    if (streak) return subjectAround(streak.from, streak.to, STREAK_MARGIN, STREAK_MIN_RADIUS);
    const aiming = this.match.aiming.value;
    const unit = units[aiming?.unit ?? ""];
    return aiming && unit && { centre: unit.at, radius: range(unit.kind, verbOf(aiming)) + 1 };
  }
}

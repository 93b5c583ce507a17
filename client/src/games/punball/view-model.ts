/** Creates the objects behind Punball's view, and points the camera between animations. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { MapFile, PunballState, Side } from "../../generated/wire";
import type { Point } from "../../geometry/points";
import type { Match } from "../../match/match";
import { StepAnimator } from "./animation/step-animator";
import { isSmallSheet, quarterTurnsFor } from "./camera/camera";
import { CameraController, type Subject, subjectAround } from "./camera/camera-controller";
import { KeyboardAim } from "./input/keyboard-aim";
import { RemotePull } from "./input/remote-pull";
import { TurnController } from "./input/turn-controller";
import { verbOf } from "./rules/gesture";
import { sameAgain } from "./rules/steps";
import { range } from "./rules/units";
import { Shores } from "./rules/wading";

/** In squares: the margin that the camera shows around a streak, and the least radius shown. */
const STREAK_MARGIN = 2.5;
const STREAK_MIN_RADIUS = 6.6;

export class ViewModel {
  readonly map: MapFile;
  readonly cameraController: CameraController;
  readonly animator: StepAnimator;
  readonly turnController: TurnController;
  readonly keyboardAim: KeyboardAim;
  readonly remotePull: RemotePull;
  readonly shores: Shores;
  readonly rosterOpen = signal(false);

  /** The side whose army is at the bottom. With two players on one screen, the side to move. */
  private readonly nearSide = computed(() => {
    const [sides, { turn, status }] = [this.match.sides.value, this.turnController.state.value];
    if (sides.length < 2 || status !== "playing") return sides[0] ?? 0;
    // While an earlier turn is shown again, the screen is still in the same hands.
    if (this.match.ready.value || this.holder === undefined) this.holder = turn;
    return this.holder;
  });

  /** Who is holding a shared screen. */
  private holder?: Side;

  /** The position in which the camera last saw a turn of this page begin. */
  private turnBegunAt?: string;

  constructor(readonly match: Match<PunballState>) {
    this.map = match.map as MapFile;
    this.cameraController = new CameraController(
      {
        sheet: this.map.size,
        stage: [1, 1],
        quarterTurns: 0,
      },
      isSmallSheet(this.map),
    );
    this.animator = new StepAnimator(match, this.map, this.cameraController);
    this.turnController = new TurnController(
      match,
      this.map,
      this.animator.playback,
      this.cameraController,
    );
    this.keyboardAim = new KeyboardAim(this.turnController, this.cameraController, this.map);
    this.remotePull = new RemotePull(match.aiming);
    this.shores = new Shores(this.map);
  }

  /** Whether a tap or Escape would skip what is being animated: anything but the player's own. */
  get canSkip(): boolean {
    const own = this.turnController.hasTurn.value && this.match.ready.value;
    return this.animator.playback.playing.value && !own;
  }

  openRoster(): void {
    this.turnController.cancel();
    this.rosterOpen.value = true;
  }

  /** Call with the stage's size, in pixels, whenever it changes. */
  fit(stage: Point): void {
    const { size, bases, still } = this.map;
    const nearSide = this.nearSide.peek();
    const quarterTurns = quarterTurnsFor(size, stage, {
      bases,
      near: nearSide,
      alone: this.match.sides.peek().length === 1,
      small: this.cameraController.steady,
      asDrawn: still,
    });
    this.cameraController.fit({ sheet: size, stage, quarterTurns });
  }

  /** Runs until the returned function is called. */
  start(): () => void {
    const { playback } = this.animator;
    const { position, selected } = this.turnController;
    const puller = computed(() => {
      const aiming = this.remotePull.shown.value;
      return aiming && `${aiming.unit} ${aiming.do}`;
    });
    // What the camera answers to. It is undefined while an animation or a selection has the camera.
    const cue = computed(() =>
      playback.playing.value || selected.value ? undefined : `${position.value} ${puller.value}`,
    );
    const stops = [
      playback.start(),
      this.turnController.start(),
      this.keyboardAim.start(),
      this.remotePull.start(),
      this.nearSide.subscribe(() => this.fit(this.cameraController.bounds.peek().stage)),
      effect(() => {
        if (cue.value) untracked(() => this.refocus());
      }),
      () => this.cameraController.stop(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Point the camera at a streak or another player's pull, or else at the player's own view. */
  private refocus(): void {
    const subject = this.currentSubject();
    const { hasTurn, position } = this.turnController;
    // A rematch can begin in the very position that the last match began in.
    if (!hasTurn.value) this.turnBegunAt = undefined;
    if (subject) this.cameraController.follow(subject);
    else if (hasTurn.value && this.turnBegunAt !== position.value) {
      this.turnBegunAt = position.value;
      this.showArmy();
    } else this.cameraController.look();
  }

  /**
   * A turn begins with the player's units in view. A view that they chose stays if it holds the unit
   * that they are fighting with, but it means nothing to the next player on a shared screen.
   */
  private showArmy(): void {
    const state = this.turnController.state.value;
    const last = sameAgain(this.animator.playback.steps.value, state, state.turn);
    const wanted = Object.entries(state.units)
      .filter(([id, { side }]) => (last ? id === last.id : side === state.turn))
      .map(([, { at }]) => at);
    if (this.match.sides.value.length > 1) this.cameraController.showWhole();
    else this.cameraController.reveal(wanted);
  }

  private currentSubject(): Subject | undefined {
    const { streak, units } = this.turnController.state.value;
    if (streak) return subjectAround(streak.from, streak.to, STREAK_MARGIN, STREAK_MIN_RADIUS);
    const aiming = this.remotePull.shown.value;
    const unit = units[aiming?.unit ?? ""];
    return aiming && unit && { centre: unit.at, radius: range(unit.kind, verbOf(aiming)) + 1 };
  }
}

/** The parts of a view, and how the camera follows the match between them. */

import { computed, effect, untracked } from "@preact/signals";
import type { Point, PunballState } from "../../generated/wire";
import type { Match } from "../../match/game-module";
import { Show } from "./animation/step-animator";
import type { SheetMap } from "./art";
import { turnsFor } from "./camera/camera";
import { Rig, type Subject } from "./camera/camera-controller";
import { Keyboard } from "./input/keyboard";
import { Controls } from "./input/turn-controller";
import { range } from "./rules/gesture";
import { between, distance, minus } from "./vector";

/** In squares: what is shown round a streak, and the least that is shown with it. */
const STREAK_SURROUNDINGS = 2.5;
const STREAK_LEAST = 6.6;

export class Battle {
  readonly map: SheetMap;
  readonly rig: Rig;
  readonly show: Show;
  readonly controls: Controls;
  readonly keyboard: Keyboard;

  /** Whose army lies nearest: on one screen, that of the side to move. */
  private readonly near = computed(() => {
    const [sides, { turn, status }] = [this.match.sides.value, this.controls.state.value];
    return sides.length > 1 && status === "playing" ? turn : (sides[0] ?? 0);
  });

  constructor(readonly match: Match<PunballState>) {
    this.map = match.sheet as SheetMap;
    this.rig = new Rig({ sheet: this.map.size, stage: [1, 1], turns: 0 });
    this.show = new Show(match, this.map, this.rig);
    this.controls = new Controls(match, this.map, this.show.playback, this.rig);
    this.keyboard = new Keyboard(this.controls, this.rig, this.show);
  }

  /** The stage has this size now. */
  fit(stage: Point): void {
    const { size, bases } = this.map;
    const near = this.near.peek();
    const turns = turnsFor(size, stage, {
      bases,
      near,
      alone: this.match.sides.peek().length === 1,
    });
    const turned = turns !== this.rig.turns.peek() || this.rig.bounds.peek().stage[0] === 1;
    this.rig.fit({ sheet: size, stage, turns });
    if (turned || this.match.sides.peek().length > 1) {
      this.keyboard.face(minus(bases[near ? 0 : 1], bases[near]));
    }
  }

  /** Runs until the returned function is called. */
  start(): () => void {
    const { playback } = this.show;
    const hand = computed(() => {
      const aiming = this.match.aiming.value;
      return aiming && `${aiming.unit} ${aiming.do}`;
    });
    const doing = computed(() => playback.playing.value || hand.value);
    const stops = [
      playback.start(),
      this.controls.start(),
      this.near.subscribe(() => this.fit(this.rig.bounds.peek().stage)),
      effect(() => {
        if (doing.value !== true) untracked(() => this.settle());
      }),
      () => this.rig.stop(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Nothing is being shown: look at whatever is under way, or go back to the player's own view. */
  private settle(): void {
    if (this.controls.selected.value) return;
    const subject = this.underWay();
    if (subject) this.rig.follow(subject);
    else this.rig.look();
  }

  private underWay(): Subject | undefined {
    const { streak, units } = this.controls.state.value;
    if (streak) {
      const radius = Math.max(
        distance(streak.from, streak.to) / 2 + STREAK_SURROUNDINGS,
        STREAK_LEAST,
      );
      return { centre: between(streak.from, streak.to, 0.5), radius };
    }
    const aiming = this.match.aiming.value;
    const unit = units[aiming?.unit ?? ""];
    const verb = aiming?.do === "move" ? "move" : "strike";
    return unit && { centre: unit.at, radius: range(unit.kind, verb) + 1 };
  }
}

import { batch, computed, signal } from "@preact/signals";
import type { Point } from "../../../generated/wire";
import { prefersStillness } from "../../../ui/reduced-motion";
import {
  type Bounds,
  type Camera,
  confined,
  framing,
  panned,
  partWay,
  shows,
  wholeSheet,
  zoomed,
} from "./camera";

export const GLIDE_MS = 340;
const TURN_MS = 600;
const REDRAW_AFTER_MS = 120;
/** A drawing shrunk further than this costs more to move than to draw again. */
const SMALLEST_SHRINK = 0.5;

/** A circle of the sheet that the camera is asked to show. */
export interface Subject {
  readonly centre: Point;
  readonly radius: number;
}

/**
 * Moves the camera. It rests on the player's own view, the last one they set by hand, except while
 * it has a subject.
 */
export class Rig {
  readonly bounds;
  readonly camera;
  /** The scale at which the sheet is drawn. It follows the camera's only once that comes to rest. */
  readonly drawnScale;
  readonly turns = computed(() => this.bounds.value.turns);

  /** None stands for the whole sheet, whatever the stage's size. */
  private ownView: Camera | undefined;
  private subject: Subject | undefined;
  private held = false;
  private frame = 0;
  private redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(bounds: Bounds) {
    this.bounds = signal<Bounds>(bounds);
    this.camera = signal(wholeSheet(bounds));
    this.drawnScale = signal(this.camera.peek().scale);
  }

  /** The stage has a new size, or the sheet is to lie another way round. */
  fit(bounds: Bounds): void {
    const { stage, turns } = this.bounds.peek();
    const resized = stage[0] !== bounds.stage[0] || stage[1] !== bounds.stage[1];
    if (!resized && turns === bounds.turns) return;
    this.bounds.value = bounds;
    if (resized) this.cut();
    else this.glide(TURN_MS);
  }

  /** Shows a subject, or with none goes back to the player's own view. */
  look(subject?: Subject): void {
    this.subject = subject;
    this.glide(GLIDE_MS);
  }

  /** Like `look`, for what the player did not ask to see: it spares those who want less motion. */
  follow(subject: Subject): void {
    const { stage } = this.bounds.peek();
    if (!prefersStillness() || !shows(this.goal(), subject.centre, subject.radius, stage)) {
      this.look(subject);
    }
  }

  /** Nothing moves the camera between `hold(true)` and `hold(false)`. */
  hold(held: boolean): void {
    if (held === this.held) return;
    if (held) this.cut();
    this.held = held;
    if (!held) this.glide(GLIDE_MS);
  }

  pan(by: Point): void {
    this.steer(panned(this.resting(), by, this.bounds.peek()));
  }

  zoom(factor: number, about: Point): void {
    this.steer(zoomed(this.resting(), factor, about, this.bounds.peek()));
  }

  zoomStep(factor: number): void {
    this.choose(zoomed(this.goal(), factor, [0, 0], this.bounds.peek()));
  }

  showWhole(): void {
    this.choose(undefined);
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.redraw);
  }

  /** The camera as it is now, or where it is heading if it is in mid-turn. */
  private resting(): Camera {
    const camera = this.camera.peek();
    return camera.turns === this.turns.peek() ? camera : this.goal();
  }

  private goal(): Camera {
    const bounds = this.bounds.peek();
    if (this.subject) return framing(this.subject.centre, this.subject.radius, bounds);
    return this.ownView ? confined(this.ownView, bounds) : wholeSheet(bounds);
  }

  private choose(view: Camera | undefined): void {
    if (this.held) return;
    this.ownView = view;
    this.look();
  }

  private steer(camera: Camera): void {
    if (this.held) return;
    this.stop();
    this.subject = undefined;
    this.ownView = camera;
    this.camera.value = camera;
    const redraw = () => {
      this.drawnScale.value = camera.scale;
    };
    if (camera.scale < SMALLEST_SHRINK * this.drawnScale.peek()) redraw();
    else this.redraw = setTimeout(redraw, REDRAW_AFTER_MS);
  }

  private cut(): void {
    if (this.held) return;
    this.stop();
    const goal = this.goal();
    batch(() => {
      this.camera.value = goal;
      this.drawnScale.value = goal.scale;
    });
  }

  private glide(ms: number): void {
    if (this.held) return;
    const [from, to] = [this.camera.peek(), this.goal()];
    if (prefersStillness() || document.hidden || JSON.stringify(from) === JSON.stringify(to)) {
      this.cut();
      return;
    }
    this.stop();
    if (to.scale < SMALLEST_SHRINK * this.drawnScale.peek()) this.drawnScale.value = to.scale;
    const start = performance.now();
    const advance = () => {
      const time = (performance.now() - start) / ms;
      if (time >= 1) return this.cut();
      this.camera.value = partWay(from, to, 1 - (1 - time) ** 3 * (1 + 3 * time));
      this.frame = requestAnimationFrame(advance);
    };
    this.frame = requestAnimationFrame(advance);
  }
}

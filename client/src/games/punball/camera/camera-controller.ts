import { batch, computed, signal } from "@preact/signals";
import { between, distance, type Point } from "../../../geometry/points";
import { prefersReducedMotion } from "../../../ui";
import {
  type Bounds,
  type Camera,
  confined,
  framing,
  interpolate,
  isZoomedIn,
  panned,
  shows,
  wholeSheet,
  zoomed,
} from "./camera";

export const GLIDE_MS = 340;
const ZOOM_STEP = 1.5;
const ROTATE_MS = 600;
const REDRAW_AFTER_MS = 120;
/** A drawing that is scaled down by more than this costs more to move than to redraw. */
const SMALLEST_SHRINK = 0.5;

/** A circle of the sheet that the camera is asked to show. */
export interface Subject {
  readonly centre: Point;
  readonly radius: number;
}

/** A circle that holds the segment and `margin` squares around it, of at least `minRadius`. */
export function subjectAround(from: Point, to: Point, margin: number, minRadius: number): Subject {
  const radius = Math.max(distance(from, to) / 2 + margin, minRadius);
  return { centre: between(from, to, 0.5), radius };
}

/**
 * Moves the camera. While it has a subject, it shows that. Otherwise it returns to the player's own
 * view: the last one that they set by panning or zooming.
 *
 * A `steady` camera, for a small sheet, takes no subject. It shows the whole sheet unless the player
 * zooms in, and goes back to that when there is something else to see.
 */
export class CameraController {
  readonly bounds;
  readonly camera;
  /** Where the camera will come to rest. A hand that moves it sets this when it pauses. */
  readonly destination;
  /** The scale at which the SVG is drawn. While the camera moves, CSS scales that drawing. */
  readonly drawnScale;
  readonly quarterTurns = computed(() => this.bounds.value.quarterTurns);
  readonly zoomedIn = computed(() => isZoomedIn(this.destination.value, this.bounds.value));

  /** Undefined means the whole sheet, whatever the stage's size. */
  private ownView: Camera | undefined;
  private subject: Subject | undefined;
  private frozen = false;
  private frame = 0;
  private redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(
    bounds: Bounds,
    readonly steady = false,
  ) {
    this.bounds = signal<Bounds>(bounds);
    this.camera = signal(wholeSheet(bounds));
    this.destination = signal(this.camera.peek());
    this.drawnScale = signal(this.camera.peek().scale);
  }

  /** Call when the stage's size or the sheet's rotation changes. */
  fit(bounds: Bounds): void {
    const { stage, quarterTurns } = this.bounds.peek();
    const resized = stage[0] !== bounds.stage[0] || stage[1] !== bounds.stage[1];
    if (!resized && quarterTurns === bounds.quarterTurns) return;
    this.bounds.value = bounds;
    if (resized) this.jumpToGoal();
    else this.glide(ROTATE_MS);
  }

  /** Shows a subject, or with none goes back to the player's own view. */
  look(subject?: Subject): void {
    if (subject && this.steady) {
      this.reveal([subject.centre]);
      return;
    }
    this.subject = subject;
    this.glide(GLIDE_MS);
  }

  /**
   * Like `look`, for a move that the player did not ask for. With reduced motion, the camera stays
   * where it is if the subject is already in view.
   */
  follow(subject: Subject): void {
    const { stage } = this.bounds.peek();
    if (this.steady) this.showWhole();
    else if (
      !prefersReducedMotion() ||
      !shows(this.goal(), subject.centre, subject.radius, stage)
    ) {
      this.look(subject);
    }
  }

  /** Nothing moves the camera between `freeze(true)` and `freeze(false)`. */
  freeze(frozen: boolean): void {
    if (frozen === this.frozen) return;
    if (frozen) this.jumpToGoal();
    this.frozen = frozen;
    if (!frozen) this.glide(GLIDE_MS);
  }

  pan(by: Point): void {
    this.setByHand(panned(this.settledCamera(), by, this.bounds.peek()));
  }

  zoom(factor: number, about: Point): void {
    this.setByHand(zoomed(this.settledCamera(), factor, about, this.bounds.peek()));
  }

  /** Zooms in by one step, or with -1 out. */
  zoomStep(sign: number): void {
    this.glideToOwnView(zoomed(this.goal(), ZOOM_STEP ** sign, [0, 0], this.bounds.peek()));
  }

  /** Gives up the player's own view for the whole sheet, unless it shows all these points. */
  reveal(points: readonly Point[]): void {
    const [view, bounds] = [this.ownView, this.bounds.peek()];
    if (view && points.every((at) => shows(confined(view, bounds), at, 0.5, bounds.stage)))
      this.look();
    else this.showWhole();
  }

  showWhole(): void {
    this.glideToOwnView(undefined);
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.redraw);
  }

  /** The camera as it is now, or where it is heading if the sheet is rotating. */
  private settledCamera(): Camera {
    const camera = this.camera.peek();
    return camera.quarterTurns === this.quarterTurns.peek() ? camera : this.goal();
  }

  private goal(): Camera {
    const bounds = this.bounds.peek();
    if (this.subject) return framing(this.subject.centre, this.subject.radius, bounds);
    return this.ownView ? confined(this.ownView, bounds) : wholeSheet(bounds);
  }

  private glideToOwnView(view: Camera | undefined): void {
    if (this.frozen) return;
    this.ownView = view;
    this.look();
  }

  private setByHand(camera: Camera): void {
    if (this.frozen) return;
    if (this.steady && !isZoomedIn(camera, this.bounds.peek())) {
      this.ownView = undefined;
      this.jumpToGoal();
      return;
    }
    this.stop();
    this.subject = undefined;
    this.ownView = camera;
    this.camera.value = camera;
    const redraw = () => {
      this.drawnScale.value = camera.scale;
      this.destination.value = camera;
    };
    if (camera.scale < SMALLEST_SHRINK * this.drawnScale.peek()) redraw();
    else this.redraw = setTimeout(redraw, REDRAW_AFTER_MS);
  }

  private jumpToGoal(): void {
    if (this.frozen) return;
    this.stop();
    const goal = this.goal();
    batch(() => {
      this.camera.value = this.destination.value = goal;
      this.drawnScale.value = goal.scale;
    });
  }

  private glide(ms: number): void {
    if (this.frozen) return;
    const [from, to] = [this.camera.peek(), this.goal()];
    if (prefersReducedMotion() || document.hidden || JSON.stringify(from) === JSON.stringify(to)) {
      this.jumpToGoal();
      return;
    }
    this.stop();
    this.destination.value = to;
    if (to.scale < SMALLEST_SHRINK * this.drawnScale.peek()) this.drawnScale.value = to.scale;
    const start = performance.now();
    const advance = () => {
      const time = (performance.now() - start) / ms;
      if (time >= 1) return this.jumpToGoal();
      this.camera.value = interpolate(from, to, 1 - (1 - time) ** 3 * (1 + 3 * time));
      this.frame = requestAnimationFrame(advance);
    };
    this.frame = requestAnimationFrame(advance);
  }
}

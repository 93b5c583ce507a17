import { angleTo, between, distance, type Point, TAU, toward } from "../geometry/points";
import { subdivide } from "../geometry/polygons";
import type { Region } from "../geometry/region";
import { tabulate } from "../lib/lists";
import { smooth, xy } from "./paths";

export interface Hatching {
  /** Radians clockwise from the x axis. */
  readonly angle: number;
  readonly gap: number;
  readonly width: number;
  /** The longest single flick. A longer chord is drawn as several. */
  readonly reach?: number;
}

/**
 * Makes SVG path data that looks hand-drawn. The same seed and the same calls give the same
 * drawing, so make a new pen for each thing drawn.
 *
 * `line`, `curve`, `ring` and `scribble` are centre lines, to be stroked. `flick`, `pressureLine`
 * and `hatch` swell and taper as a pencil's marks do, and are to be filled.
 */
export class SketchPen {
  private state = 2166136261;

  /** `tremor` is how far the pen may stray from a point, in the drawing's coordinates. */
  constructor(
    seed: string | number,
    private readonly tremor = 0.03,
  ) {
    for (const letter of String(seed)) {
      this.state = Math.imul(this.state ^ letter.charCodeAt(0), 16777619);
    }
  }

  /** Uniform from `low` up to `high`. */
  random(low = 0, high = 1): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(this.state ^ (this.state >>> 15), 0x2c1b3c6d);
    return low + ((high - low) * ((mixed ^ (mixed >>> 13)) >>> 0)) / 2 ** 32;
  }

  chance(odds: number): boolean {
    return this.random() < odds;
  }

  jitter([x, y]: Point, stray = this.tremor): Point {
    return [x + this.random(-stray, stray), y + this.random(-stray, stray)];
  }

  /** A wavering line that starts and ends exactly at these points. */
  line(from: Point, to: Point): string {
    const way = subdivide(from, to, Math.max(40 * this.tremor, distance(from, to) / 12)).slice(
      1,
      -1,
    );
    const bends = way.length ? way : [between(from, to, 0.5)];
    return smooth([from, ...bends.map((at) => this.jitter(at)), to]);
  }

  curve(points: readonly Point[]): string {
    return smooth(points.map((at) => this.jitter(at)));
  }

  /** A circle whose end runs a little past its start. */
  ring(centre: Point, radius: number): string {
    const start = this.random(0, TAU);
    const stray = Math.min(this.tremor, radius / 12);
    const outline = tabulate(16, (index) =>
      toward(centre, start + (index * TAU) / 14, radius * 1.02),
    );
    return smooth(outline.map((at) => this.jitter(at, stray)));
  }

  /** Crosses out a disc, to and fro and then across, without lifting the pencil. */
  scribble(centre: Point, radius: number): string {
    const pass = (angle: number, count: number) =>
      tabulate(count, (index) => {
        const along = ((2 * index + 1) / count - 1) * 0.85;
        const swing = Math.sqrt(1 - along * along) * (index % 2 ? 1 : -1) * this.random(1.4, 2.1);
        return toward(toward(centre, angle, along * radius), angle + TAU / 4, swing * radius);
      });
    const slant = this.random(0.4, 1);
    const zigzag = [centre, ...pass(slant, 9), ...pass(slant + 1.9, 7), centre];
    return smooth(zigzag.map((at) => this.jitter(at, radius / 7)));
  }

  /** One quick stroke, pointed at both ends. `bow` bends it to its right. */
  flick(from: Point, to: Point, width: number, bow = this.random(-1, 1) * this.tremor): string {
    const belly = between(from, to, this.random(0.25, 0.6));
    const across = angleTo(from, to) + TAU / 4;
    const side = (sign: number) => xy(toward(belly, across, 2 * bow + sign * width));
    return `M${xy(from)}Q${side(-1)} ${xy(to)}Q${side(1)} ${xy(from)}`;
  }

  /** A line through `points` whose weight comes and goes with the pressure. */
  pressureLine(points: readonly Point[], width: number): string {
    const spine = points.map((at) => this.jitter(at));
    const left: Point[] = [];
    const right: Point[] = [];
    spine.forEach((at, index) => {
      const [before, after] = [spine[index - 1], spine[index + 1]];
      const across = angleTo(before ?? at, after ?? at) + TAU / 4;
      const half = (width / 2) * (before && after ? this.random(0.6, 1.45) : 0.55);
      left.push(toward(at, across, -half));
      right.push(toward(at, across, half));
    });
    return `${smooth(left)}L${smooth(right.reverse()).slice(1)}Z`;
  }

  /** Shades a region with parallel flicks. */
  hatch(region: Region, { angle, gap, width, reach = Infinity }: Hatching): string {
    let path = "";
    for (const [from, to] of region.chords(angle, gap)) {
      const length = distance(from, to);
      for (let done = 0; length - done > gap / 2; ) {
        const end = Math.min(length, done + reach * this.random(0.4, 1));
        const at = (along: number) => this.jitter(between(from, to, along / length), gap / 5);
        path += this.flick(at(Math.max(0, done - gap)), at(end), width * this.random(0.55, 1.3));
        done = end;
      }
    }
    return path;
  }

  /** Redraws path data with every point a little off. It takes absolute commands, and no arcs. */
  trace(path: string): string {
    return path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => xy(this.jitter([+x, +y])));
  }
}

import { angleTo, between, type Point, rotated, toward } from "./points";
import { type Box, boxOf, edges, segments, subdivide } from "./polygons";

/** Points this close count as one. It is less than the width of any drawn line. */
const TOLERANCE = 0.03;

type Span = [from: number, to: number];

/** The union of simple polygons: where they touch or overlap there is no seam. */
export class Region {
  /** All clockwise, so that one path of them fills as their union. */
  readonly rings: readonly (readonly Point[])[];
  readonly box: Box;
  private readonly edges: [Point, Point][];
  private readonly rows = new Map<number, Span[]>();

  constructor(polygons: readonly (readonly Point[])[]) {
    this.rings = polygons.map(clockwise);
    this.edges = this.rings.flatMap(edges);
    this.box = boxOf(polygons.flat());
  }

  contains([x, y]: Point): boolean {
    const row = Math.round(y / TOLERANCE);
    const spans = this.rows.get(row) ?? this.spansAt(row * TOLERANCE);
    this.rows.set(row, spans);
    return spans.some(([from, to]) => from <= x && x <= to);
  }

  /** Parallel lines across the region, `gap` apart, cut to fit it. */
  chords(angle: number, gap: number): [Point, Point][] {
    const level = new Region(this.rings.map((ring) => ring.map((at) => rotated(at, -angle))));
    const chords: [Point, Point][] = [];
    for (let y = level.box.top + gap / 2; y < level.box.bottom; y += gap) {
      for (const [from, to] of level.spansAt(y)) {
        chords.push([rotated([from, y], angle), rotated([to, y], angle)]);
      }
    }
    return chords;
  }

  /**
   * The union's outline, as stretches of points at most `step` apart, with the inside on their
   * right. A part is left out if `hidden` is true of the point just outside it.
   */
  outline(step: number, hidden: (beyond: Point) => boolean): Point[][] {
    return this.rings.flatMap((ring) => {
      const stretches: Point[][] = [];
      let stretch: Point[] | undefined;
      for (const [a, b] of edges(ring).flatMap((edge) => segments(subdivide(...edge, step)))) {
        const beyond = toward(between(a, b, 0.5), angleTo(a, b) - Math.PI / 2, 2 * TOLERANCE);
        if (this.contains(beyond) || hidden(beyond)) stretch = undefined;
        else if (stretch) stretch.push(b);
        else {
          stretch = [a, b];
          stretches.push(stretch);
        }
      }
      return stretches;
    });
  }

  private spansAt(y: number): Span[] {
    const crossings: [x: number, winding: number][] = [];
    for (const [a, b] of this.edges) {
      if (a[1] <= y === b[1] <= y) continue;
      crossings.push([between(a, b, (y - a[1]) / (b[1] - a[1]))[0], a[1] > b[1] ? 1 : -1]);
    }
    const spans: Span[] = [];
    let depth = 0;
    for (const [x, winding] of crossings.sort((a, b) => a[0] - b[0])) {
      const last = spans.at(-1);
      if (last && (depth !== 0 || x - last[1] < TOLERANCE)) last[1] = x;
      else spans.push([x, x]);
      depth += winding;
    }
    return spans;
  }
}

function clockwise(corners: readonly Point[]): readonly Point[] {
  const area = edges(corners).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0);
  return area < 0 ? corners.toReversed() : corners;
}

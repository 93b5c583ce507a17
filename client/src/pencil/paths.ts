/** Exact SVG path data. For lines that look hand-drawn, see `SketchPen`. */

import { between, type Point } from "../geometry/points";
import { segments } from "../geometry/polygons";

export function xy([x, y]: Point): string {
  return `${Math.round(x * 1000) / 1000} ${Math.round(y * 1000) / 1000}`;
}

export function polyline(points: readonly Point[]): string {
  return points.length ? `M${points.map(xy).join("L")}` : "";
}

export function polygon(corners: readonly Point[]): string {
  return corners.length ? `${polyline(corners)}Z` : "";
}

/** A curve from the first point to the last, rounding off those between. */
export function smooth(points: readonly Point[]): string {
  const bends = segments(points.slice(1));
  if (!bends.length) return polyline(points);
  const curves = bends.map(
    ([bend, next], index) =>
      `Q${xy(bend)} ${xy(index === bends.length - 1 ? next : between(bend, next, 0.5))}`,
  );
  return polyline(points.slice(0, 1)) + curves.join("");
}

export function disc([x, y]: Point, radius: number): string {
  const arc = (across: number) => `a${xy([radius, radius])} 0 1 1 ${xy([across, 0])}`;
  return `M${xy([x - radius, y])}${arc(2 * radius)}${arc(-2 * radius)}Z`;
}

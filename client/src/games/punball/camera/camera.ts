/**
 * Camera arithmetic. The stage is the part of the screen that shows the sheet, and a point of the
 * stage is in CSS pixels from its centre.
 */

import type { MapFile, Side } from "../../../generated/wire";
import {
  bearing,
  between,
  minus,
  type Point,
  plus,
  quarterTurned,
  scaled,
} from "../../../geometry/points";
import { clamp, modulo } from "../../../lib/numbers";
import { otherSide } from "../../../match/state";

export interface Camera {
  /** The point of the sheet that is at the centre of the stage. */
  readonly centre: Point;
  /** Pixels to a square. */
  readonly scale: number;
  /** The sheet's rotation, clockwise. It is a whole number except while the sheet rotates. */
  readonly quarterTurns: number;
}

/** What a camera works within. */
export interface Bounds {
  /** The sheet's size, in squares. */
  readonly sheet: Point;
  /** The stage's size, in pixels. */
  readonly stage: Point;
  readonly quarterTurns: number;
}

const MARGIN_PX = 6;
const MAX_SCALE = 96;
/** Below this many pixels to a square, a tank cannot be told from a jet. */
const LEGIBLE_SCALE = 11;
/** A small sheet is never zoomed into, so it needs this many to be played with ease. */
const PLAYABLE_SCALE = 18;
/** In squares: the shorter and the longer side of the largest small sheet. */
const SMALL_SHEET: Point = [20, 30];

/** Whether a phone shows all of this sheet about as large as the camera would show a part of it. */
export function isSmallSheet({ format, size }: Pick<MapFile, "format" | "size">): boolean {
  return format > 1 && Math.min(...size) <= SMALL_SHEET[0] && Math.max(...size) <= SMALL_SHEET[1];
}

export function toStage(camera: Camera, point: Point): Point {
  return scaled(quarterTurned(minus(point, camera.centre), camera.quarterTurns), camera.scale);
}

export function toSheet(camera: Camera, point: Point): Point {
  return plus(camera.centre, scaled(quarterTurned(point, -camera.quarterTurns), 1 / camera.scale));
}

function scaleToFit(size: Point, { stage, quarterTurns }: Bounds): number {
  const usable = (pixels: number) => Math.max(pixels - 2 * MARGIN_PX, 1);
  const [width, height] = quarterTurned(size, quarterTurns);
  return Math.min(usable(stage[0]) / Math.abs(width), usable(stage[1]) / Math.abs(height));
}

export function wholeSheet(bounds: Bounds): Camera {
  const { sheet, quarterTurns } = bounds;
  return { centre: scaled(sheet, 0.5), scale: scaleToFit(sheet, bounds), quarterTurns };
}

export function isZoomedIn({ scale }: Camera, bounds: Bounds): boolean {
  return scale > 1.001 * wholeSheet(bounds).scale;
}

function allowedScale(scale: number, bounds: Bounds): number {
  const whole = wholeSheet(bounds).scale;
  return clamp(scale, whole, Math.max(MAX_SCALE, 2 * whole));
}

/** The camera with its centre kept on the sheet, and its scale within the limits. */
export function confined({ centre: [x, y], scale }: Camera, bounds: Bounds): Camera {
  const { sheet, quarterTurns } = bounds;
  const centre: Point = [clamp(x, 0, sheet[0]), clamp(y, 0, sheet[1])];
  return { centre, scale: allowedScale(scale, bounds), quarterTurns };
}

/** The closest view of a whole circle. The circle is centred, even at the sheet's edge. */
export function framing(centre: Point, radius: number, bounds: Bounds): Camera {
  const scale = Math.min(scaleToFit([2 * radius, 2 * radius], bounds), MAX_SCALE);
  return { centre, scale, quarterTurns: bounds.quarterTurns };
}

export function panned(camera: Camera, by: Point, bounds: Bounds): Camera {
  const { centre } = confined({ ...camera, centre: toSheet(camera, scaled(by, -1)) }, bounds);
  return { ...camera, centre };
}

/** Zoomed so that what lies under `about` stays there. Zooming out past the limit recentres. */
export function zoomed(camera: Camera, factor: number, about: Point, bounds: Bounds): Camera {
  const wanted = camera.scale * factor;
  const scale = allowedScale(wanted, bounds);
  const held = between(toSheet(camera, about), camera.centre, camera.scale / scale);
  const excess = clamp(4 * (1 - wanted / scale), 0, 1);
  const centre = between(held, wholeSheet(bounds).centre, excess);
  return confined({ ...camera, centre, scale }, bounds);
}

/** The camera `share` of the way from one to another. It rotates the shorter way round. */
export function interpolate(from: Camera, to: Camera, share: number): Camera {
  const scale = from.scale + (to.scale - from.scale) * share;
  const rotation = modulo(to.quarterTurns - from.quarterTurns + 2, 4) - 2;
  return {
    // Weighted by the zoom, so that every point crosses the stage in a straight line.
    centre: between(from.centre, to.centre, (share * to.scale) / scale),
    scale,
    quarterTurns: from.quarterTurns + rotation * share,
  };
}

/** Whether a circle of the sheet is wholly on the stage. */
export function shows(camera: Camera, centre: Point, radius: number, stage: Point): boolean {
  const [x, y] = toStage(camera, centre);
  const reach = radius * camera.scale;
  return Math.abs(x) + reach <= stage[0] / 2 && Math.abs(y) + reach <= stage[1] / 2;
}

export interface Viewpoint {
  readonly bases: readonly [Point, Point];
  /** The side whose army should be at the bottom. */
  readonly near: Side;
  /** This page plays that side only: it is neither watching nor shared by two players. */
  readonly alone: boolean;
  /** See `isSmallSheet`. */
  readonly small?: boolean;
  /** A puzzle is upright as it was drawn, wherever its bases are. */
  readonly asDrawn?: boolean;
}

/**
 * The sheet's rotation. Normally the near army is at the bottom. The sheet lies sideways if that
 * fits the stage much better, unless a player who is `alone` can read it upright. Sideways, the
 * army on the left is that player's, or else side 0's.
 */
export function quarterTurnsFor(
  sheet: Point,
  stage: Point,
  { bases, near, alone, small, asDrawn }: Viewpoint,
): number {
  const upright = (side: Side) =>
    asDrawn
      ? 0
      : modulo(2 - Math.round(bearing(minus(bases[side], bases[otherSide(side)])) / 90), 4);
  const scale = (quarterTurns: number) => wholeSheet({ sheet, stage, quarterTurns }).scale;
  const quarterTurns = upright(near);
  const sideways =
    scale(quarterTurns + 1) > 1.2 * scale(quarterTurns) &&
    (!alone || scale(quarterTurns) < (small ? PLAYABLE_SCALE : LEGIBLE_SCALE));
  return sideways ? (upright(alone ? near : 0) + 1) % 4 : quarterTurns;
}

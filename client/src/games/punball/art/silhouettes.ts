/**
 * Each unit as path data around its centre, facing right. A figure fills its hit circle and stays
 * inside it, so that a stroke that crosses the drawing is a hit.
 */

import type { Kind } from "../../../generated/wire";

export interface Silhouette {
  /** Closed shapes, coloured in. */
  readonly body: string;
  /** Lines that stick out of the body. */
  readonly limbs: string;
  /** Fine lines on the body. */
  readonly details: string;
  /** The width of the outline. The other lines are in proportion. */
  readonly weight: number;
}

export const SILHOUETTES: Record<Kind, Silhouette> = {
  soldier: {
    body:
      "M-.16 -.1C-.17 -.33 .17 -.33 .16 -.1Z" +
      "M-.1 -.1C-.11 .03 .11 .03 .1 -.1Z" +
      "M-.12 0L.11 0L.13 .15L-.14 .15Z",
    limbs: "M-.07 .15L-.11 .25M.06 .15L.1 .25M-.2 .11L.27 0M-.21 -.1L.22 -.1",
    details: "M-.07 -.18Q-.02 -.22 .04 -.21",
    weight: 0.052,
  },
  tank: {
    body:
      "M-.28 .03L.28 .03C.48 .03 .42 .3 .24 .3L-.24 .3C-.42 .3 -.48 .03 -.28 .03Z" +
      "M-.35 .03L-.29 -.09L.27 -.09L.36 .03Z" +
      "M-.24 -.09C-.26 -.42 .13 -.42 .12 -.09Z",
    limbs: "M.11 -.2L.36 -.23M-.12 -.36L-.02 -.36",
    details:
      "M-.28 .165C-.28 .09 -.16 .09 -.16 .165C-.16 .24 -.28 .24 -.28 .165" +
      "M-.06 .165C-.06 .09 .06 .09 .06 .165C.06 .24 -.06 .24 -.06 .165" +
      "M.16 .165C.16 .09 .28 .09 .28 .165C.28 .24 .16 .24 .16 .165M-.27 .02L.28 .02",
    weight: 0.065,
  },
  jet: {
    body:
      "M.43 0Q.32 .09 .16 .09L-.08 .41L-.19 .38L-.11 .09L-.23 .08L-.32 .2L-.39 .18L-.35 0" +
      "L-.39 -.18L-.32 -.2L-.23 -.08L-.11 -.09L-.19 -.38L-.08 -.41L.16 -.09Q.32 -.09 .43 0Z",
    limbs: "",
    details: "M.12 0Q.2 -.05 .28 0Q.2 .05 .12 0M.03 0L-.25 0M-.01 .14L-.09 .28M-.01 -.14L-.09 -.28",
    weight: 0.06,
  },
  boat: {
    body: "M-.56 .02L.57 -.02Q.52 .27 .36 .41L-.37 .41Q-.53 .26 -.56 .02Z",
    limbs: "M-.4 0L-.4 -.4L-.2 -.33L-.4 -.25",
    details: "M-.46 .16L.47 .12M-.39 .29L.38 .27",
    weight: 0.075,
  },
};

export const FORT: Silhouette = {
  body:
    "M-.74 .62L-.72 -.2L-.8 -.24L-.8 -.52L-.66 -.52L-.66 -.4L-.54 -.4L-.54 -.52L-.38 -.52" +
    "L-.38 -.12L-.26 -.12L-.26 -.28L-.08 -.28L-.08 -.14L.08 -.14L.08 -.28L.26 -.28L.26 -.12" +
    "L.38 -.12L.38 -.52L.54 -.52L.54 -.4L.66 -.4L.66 -.52L.8 -.52L.8 -.24L.72 -.2L.74 .62Z",
  limbs: "M0 -.16L0 -.95",
  details:
    "M-.2 .62L-.2 .3C-.2 .02 .2 .02 .2 .3L.2 .6M0 .12L0 .6M-.4 -.08L-.42 .6M.4 -.08L.42 .6" +
    "M-.6 -.12L-.6 .1M.6 -.12L.6 .1M-.68 .34L-.54 .34M.52 .42L.68 .42M-.64 .5L-.48 .5",
  weight: 0.08,
};

/** By side: a pennant and a swallowtail. */
export const FLAGS = [
  "M0 -.95Q.2 -.85 .52 -.78Q.22 -.7 0 -.6Z",
  "M0 -.95Q.2 -.94 .44 -.86L.3 -.75L.46 -.64Q.2 -.66 0 -.61Z",
] as const;

/** Each unit as path data around its centre, facing right. Its bulk fills its hit circle. */

import type { Kind } from "../../../generated/wire";

export interface Silhouette {
  /** Closed shapes, coloured in. */
  readonly body: string;
  /** Lines that stick out of the body. */
  readonly limbs: string;
  /** Fine lines on the body. */
  readonly details: string;
}

export const SILHOUETTES: Record<Kind, Silhouette> = {
  soldier: {
    body:
      "M-.2 -.3C-.2 -.62 .2 -.62 .2 -.3Z" +
      "M-.13 -.3C-.14 -.1 .14 -.1 .13 -.3Z" +
      "M-.13 -.12L.12 -.12L.15 .2L-.16 .2Z",
    limbs: "M-.08 .2L-.19 .47L-.1 .48M.08 .2L.17 .47L.28 .47M-.24 .1L.46 -.16M-.26 -.29L.27 -.29",
    details: "M-.08 -.42Q-.02 -.48 .05 -.46M-.1 .12L.1 .12",
  },
  tank: {
    body:
      "M-.38 .06L.38 .06C.64 .06 .6 .42 .34 .42L-.34 .42C-.6 .42 -.64 .06 -.38 .06Z" +
      "M-.46 .06L-.38 -.1L.34 -.1L.48 .06Z" +
      "M-.27 -.1C-.3 -.48 .22 -.48 .2 -.1Z",
    limbs: "M.2 -.25L.68 -.31M.66 -.35L.67 -.27M-.1 -.42L.02 -.42",
    details:
      "M-.4 .24C-.4 .14 -.24 .14 -.24 .24C-.24 .34 -.4 .34 -.4 .24" +
      "M-.08 .24C-.08 .14 .08 .14 .08 .24C.08 .34 -.08 .34 -.08 .24" +
      "M.24 .24C.24 .14 .4 .14 .4 .24C.4 .34 .24 .34 .24 .24M-.36 .05L.38 .05M-.17 -.11L.1 -.11",
  },
  jet: {
    body:
      "M.72 0Q.5 .12 .22 .12L-.2 .6L-.34 .6L-.2 .12L-.38 .1L-.52 .28L-.61 .28L-.54 0" +
      "L-.61 -.28L-.52 -.28L-.38 -.1L-.2 -.12L-.34 -.6L-.2 -.6L.22 -.12Q.5 -.12 .72 0Z",
    limbs: "",
    details: "M.2 0Q.32 -.07 .46 0Q.32 .07 .2 0M.06 0L-.4 0M-.06 .2L-.18 .42M-.06 -.2L-.18 -.42",
  },
  boat: {
    body: "M-.72 0L.8 -.06Q.66 .34 .42 .44L-.5 .44Q-.68 .28 -.72 0Z",
    limbs: "M-.58 -.02L-.58 -.62L-.28 -.52L-.58 -.4",
    details: "M-.6 .15L.62 .11M-.52 .3L.48 .28",
  },
};

export const FORT: Silhouette = {
  body:
    "M-.82 .66L-.76 -.22L-.86 -.26L-.86 -.56L-.68 -.56L-.68 -.42L-.56 -.42L-.56 -.56L-.38 -.56" +
    "L-.38 -.12L-.26 -.12L-.26 -.28L-.08 -.28L-.08 -.14L.08 -.14L.08 -.28L.26 -.28L.26 -.12" +
    "L.38 -.12L.38 -.56L.56 -.56L.56 -.42L.68 -.42L.68 -.56L.86 -.56L.86 -.26L.76 -.22L.82 .66Z",
  limbs: "M0 -.16L0 -1.24",
  details:
    "M-.2 .62L-.2 .3C-.2 .02 .2 .02 .2 .3L.2 .62M0 .12L0 .62M-.4 -.08L-.42 .6M.4 -.08L.42 .6" +
    "M-.6 -.12L-.6 .1M.6 -.12L.6 .1M-.72 .34L-.54 .34M.52 .42L.72 .42M-.64 .5L-.48 .5",
};

/** By side: a pennant and a swallowtail. */
export const FLAGS = [
  "M0 -1.24Q.3 -1.1 .72 -1Q.3 -.9 0 -.74Z",
  "M0 -1.24Q.3 -1.3 .7 -1.22L.48 -1L.7 -.78Q.3 -.86 0 -.78Z",
] as const;

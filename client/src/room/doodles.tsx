import type { Doodle } from "../generated/wire";

const FACE = "M22 4C46 2.5 46 45 23.5 44S1 6 25.5 4.4";

/** On a 48 × 48 grid, in the picker's order: a shape to shade, and the lines drawn over it. */
const DRAWINGS: Readonly<Record<Doodle, readonly [shape: string, lines: string]>> = {
  hello: [
    "M18 43C13 38 9 33 7 28c-1-4 3-5 5-2l3.5 4.5L13 12c-.5-4 4.5-4.5 5-1l2.5 11L21 7c0-4 5-4 5 0l.5 15L30 9.5c1-3.5 5.5-2.5 5 1L32.5 24l4-7c2-3 6-1 4 2.5C37 27 38 39 31 43z",
    "M7.5 9C5 11 4 14 4.5 17M40 5c2.5 1.3 4 3.5 4.6 6",
  ],
  nice: [
    "M15 23c5-3 8-9 8.5-16c.5-4 7-3 7 3c0 3-1 6-2 9l11-.3c5 0 5 6 1 6.5c4 1.5 2.5 6-1 6c3 2 1 6-2.2 5.6c2 2.5 0 5.5-3 5.4C26 42.5 21 42 15 40zM5 21.5l9.6-.3l.4 21.5l-9.6.3z",
    "M40.5 25.2l-5 .2M39.5 31.2l-4.6 0M37.3 36.8l-3.6-.2",
  ],
  oops: [
    FACE,
    "M12.5 17l6.5 3.6l-6.3 3.2M33.5 17l-6.4 3.7l6.6 3M14 33.5c2-3.5 4-3 5-.5s3.4 2 4.6-.3s3.4-2 4.4.2s3 2 4-.4M43 2c-2 4-4.4 7.5-1 8.6c4 .8 3.6-4 1-8.6",
  ],
  wow: [
    FACE,
    "M13 14c1.6-2.4 4.4-3 6.5-1.8M27 12c2.4-1 5-.2 6.4 2M17 18.5l.1 3.5M29.5 18.5l-.1 3.5M23 27c6-.4 6 11.5.2 11.4S17.4 27.4 23.8 27.2",
  ],
  think: [
    "M14 29C4 29 3 17 11.5 15.5C10 6 21 2 26 7.5C32 1 43 6 40.5 14C48 17 45 29 36.5 28C34 35 19 36 14 29zM11 35c4-.5 4 5 .3 5s-4-4.4-.3-5",
    "M4.5 44l.3.3M17.5 19.5l.3.6M25.3 19.3l.3.6M33 19.5l.3.6",
  ],
  thanks: [
    "M24 42.5C16 36 4.5 28 4.5 17C4.5 6 19.5 3.5 24 15.5C28 3 43.5 6 43.5 16.5C43.5 28 32 35.5 23.5 43",
    "M10.5 17.5c0-3 1.6-5 4.5-5.2",
  ],
};

export const DOODLES = Object.keys(DRAWINGS) as Doodle[];

export function DoodleDrawing({ what }: { readonly what: Doodle }) {
  const [shape, lines] = DRAWINGS[what];
  return (
    <svg class="doodle" viewBox="0 0 48 48" aria-hidden="true">
      <path class="shape" d={shape} />
      <path d={lines} />
    </svg>
  );
}

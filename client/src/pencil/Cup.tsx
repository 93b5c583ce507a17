import { SketchPen } from "./sketch-pen";

const pen = new SketchPen("trophy", 0.35);
const CUP = pen.trace(
  "M19 14L45 14C46 30 41 38 35 40L35 47L43 50L44 56L20 56L21 50L29 47L29 40C23 38 18 30 19 14Z",
);
const HANDLES = pen.trace("M19 18C6 15 8 33 22 33M45 18C58 15 56 33 42 33M22 51L42 51");
const STAR = pen.trace("M32 19L34 24L39 24L35 28L36 33L32 30L28 33L29 28L25 24L30 24Z");
const RAYS = pen.trace(
  "M32 9L32 2M22 10L18 3M42 10L46 3M13 12L6 7M51 12L58 7M11 41L4 45M53 41L60 45",
);

/** A winner's cup. The page that shows it gives it its size and colours. */
export function Cup({ shining }: { readonly shining: boolean }) {
  return (
    <svg viewBox="0 0 64 58" aria-hidden="true">
      <path d={HANDLES} />
      <path d={CUP} class="cup" />
      <path d={STAR} class="star" />
      {shining && <path d={RAYS} class="rays" />}
    </svg>
  );
}

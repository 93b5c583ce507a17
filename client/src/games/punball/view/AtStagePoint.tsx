import type { ComponentChildren } from "preact";
import type { Point } from "../../../geometry/points";

/** Puts its children at a point of the stage. */
export function AtStagePoint({
  at,
  children,
}: {
  readonly at: Point;
  readonly children: ComponentChildren;
}) {
  return (
    <div class="at" style={{ transform: `translate(${at[0]}px,${at[1]}px)` }}>
      {children}
    </div>
  );
}

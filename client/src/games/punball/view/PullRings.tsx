import { FULL_PULL, SHORTEST_PULL } from "../../../generated/wire";
import { bearing, length, type Point } from "../../../geometry/points";
import { tooShort } from "../rules/gesture";
import { AtStagePoint } from "./AtStagePoint";

/** A pull as drawn under the pointer: the cancel ring, the full-power ring, and a band. */
export function PullRings({ origin, by }: { origin: Point; by: Point }) {
  const ring = (radius: number) => ({ width: `${2 * radius}px`, height: `${2 * radius}px` });
  const stretch = `rotate(${bearing(by) - 90}deg) scaleX(${length(by) / FULL_PULL})`;
  return (
    <AtStagePoint at={origin}>
      <div class="ring full" style={ring(FULL_PULL)} />
      <div
        class={tooShort(by) ? "ring cancel inside" : "ring cancel"}
        style={ring(SHORTEST_PULL)}
      />
      <div class="band" style={{ width: `${FULL_PULL}px`, transform: stretch }} />
    </AtStagePoint>
  );
}

/** The pictures on the rules page. Each is a position that the rules allow. */

import { BASE_HITS, BOARDING_REACH, KINDS } from "../../../generated/wire";
import type { Point } from "../../../geometry/points";
import { BLUE, GRAPHITE, GREEN, SketchPen } from "../../../pencil";
import { Scribble, StaticSheet, StrokeMark } from "../art";
import { openingDeployment } from "../art/armies";
import { area, smallMap, tree } from "../small-maps";

const SIZE: Point = [10, 4.5];
const DOTTED = { fill: "none", "stroke-width": 0.07, "stroke-dasharray": ".12 .16" } as const;

/** The parts of a level streak where its unit may stop, as pairs of x. */
function Greens({ y, spans }: { y: number; spans: readonly Point[] }) {
  const d = spans.map(([from, to]) => `M${from} ${y}H${to}`).join("");
  return <path d={d} stroke={GREEN} stroke-width={0.5} opacity={0.55} />;
}

export function WinPicture() {
  const map = smallMap(
    SIZE,
    { t1: [3.2, 3.2], s1: [3, 1.1], S1: [6.6, 0.9] },
    [],
    [
      [1.2, 2.3],
      [8.7, 2.3],
    ],
  );
  return (
    <StaticSheet map={map} deployment={{ ...openingDeployment(map), bases: [0, BASE_HITS - 1] }}>
      <StrokeMark from={[3.2, 3.2]} to={[7.7, 2.45]} side={0} />
    </StaticSheet>
  );
}

export function PullPicture() {
  const pen = new SketchPen("pull");
  const arrow = pen.line([3, 2.25], [1, 2.25]) + pen.line([1.4, 1.9], [1, 2.25]);
  return (
    <StaticSheet map={smallMap(SIZE, { t1: [5, 2.25] })}>
      <circle cx={3} cy={2.25} r={2} stroke={GRAPHITE} {...DOTTED} />
      <circle cx={3} cy={2.25} r={0.3} stroke={GRAPHITE} stroke-width={0.06} fill="none" />
      <path
        d={arrow + pen.line([1.4, 2.6], [1, 2.25])}
        fill="none"
        stroke={GRAPHITE}
        stroke-width={0.12}
        stroke-linecap="round"
      />
      <StrokeMark from={[5, 2.25]} to={[9.6, 2.25]} side={0} />
    </StaticSheet>
  );
}

export function StrikePicture() {
  const map = smallMap(SIZE, { t1: [1, 3.3], T1: [6.4, 2.2], S1: [8.8, 1.7] });
  return (
    <StaticSheet map={map} over={<Scribble at={[6.4, 2.2]} radius={KINDS.tank.radius} />}>
      <StrokeMark from={[1, 3.3]} to={[6, 2.28]} side={0} />
    </StaticSheet>
  );
}

export function CoverPicture() {
  const map = smallMap(SIZE, { t1: [0.8, 2.6], S1: [5.6, 0.9] }, [
    tree(3.8, 1.3),
    area("rock", 3, 3.1, 4, 2.8, 4.6, 3.5, 4.1, 4.2, 3.1, 4.1),
    area("ridge", 6.6, 0.5, 9.5, 0.4, 9.6, 1.5, 6.7, 1.7),
    area("ruin", 6.6, 2.5, 9, 2.5, 9, 4.1, 6.6, 4.1),
  ]);
  return (
    <StaticSheet map={map}>
      <StrokeMark from={[0.8, 2.6]} to={[3.05, 1.75]} side={0} />
    </StaticSheet>
  );
}

export function MovePicture() {
  const map = smallMap(SIZE, { t1: [1, 2.2], s1: [4, 2.2] }, [
    area("rock", 7, 1.2, 8.4, 0.9, 9, 2.2, 8.4, 3.4, 7.1, 3.2),
  ]);
  return (
    <StaticSheet map={map}>
      <Greens
        y={2.2}
        spans={[
          [1, 3.25],
          [4.75, 6.55],
        ]}
      />
      <StrokeMark from={[1, 2.2]} to={[7, 2.2]} />
    </StaticSheet>
  );
}

export function JetPicture() {
  const map = smallMap(SIZE, { j1: [0.8, 2.2] }, [
    area("water", 2.3, 0, 4.3, 0, 4.1, 4.5, 2.5, 4.5),
    tree(6.8, 2.2),
  ]);
  return (
    <StaticSheet map={map}>
      <Greens
        y={2.2}
        spans={[
          [0.8, 2.4],
          [4.2, 5.5],
          [8.1, 9.5],
        ]}
      />
      <StrokeMark from={[0.8, 2.2]} to={[9.5, 2.2]} />
    </StaticSheet>
  );
}

export function BoatPicture() {
  const map = smallMap(SIZE, { b1: [3.9, 2.2], t1: [2.3, 1.7], s1: [0.9, 3.5] }, [
    area("water", 3.1, 0, 9, 0, 8.8, 4.5, 3.2, 4.5),
    area("bridge", 2.8, 3.2, 9.3, 3.2, 9.3, 4.3, 2.8, 4.3),
  ]);
  return (
    <StaticSheet map={map}>
      <circle cx={3.9} cy={2.2} r={BOARDING_REACH} stroke={BLUE} {...DOTTED} />
    </StaticSheet>
  );
}
